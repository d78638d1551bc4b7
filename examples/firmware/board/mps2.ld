/* There is no heap. The stack is first in RAM, so that overflowing it cannot overwrite data. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}

ENTRY(board_reset)

/* Registers of the Cortex-M3 */
systick = 0xE000E010;
interrupt_control = 0xE000ED04;

SECTIONS
{
    .text : {
        LONG(stack_top)
        KEEP(*(.vectors))
        *(.text .text.* .rodata .rodata.*)
    } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    .stack (NOLOAD) : {
        stack_bottom = .;
        . += 8K;
        stack_top = .;
    } > RAM
    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > RAM
}
