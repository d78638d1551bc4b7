/* Starts and ends a program on the MPS2 AN385, a Cortex-M3, and measures its stack. The console and
 * the exit status go to the debugger, or to QEMU, by semihosting. */
#include "board.h"

#include <stdint.h>

enum {
    SEMIHOSTING_PRINT = 0x04,
    SEMIHOSTING_EXIT = 0x20,
    APPLICATION_EXIT = 0x20026,
    PAINT = 0x5afe57ac,
    /* Painting stops this many words short of the top, to spare the painter's own frame. */
    UNPAINTED = 16
};

/* From mps2.ld */
extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[];
extern volatile uint32_t stack_bottom[], stack_top[];
/* From semihosting.S */
void semihosting_call(uint32_t operation, const void *argument);

int main(void);
void board_reset(void);

void board_print(const char *text)
{
    semihosting_call(SEMIHOSTING_PRINT, text);
}

static void stop(int status)
{
    const uint32_t reason[] = {APPLICATION_EXIT, (uint32_t)status};
    for (;;)
        semihosting_call(SEMIHOSTING_EXIT, reason);
}

static void on_fault(void)
{
    board_print("hard fault\n");
    stop(1);
}

static size_t words_between(const volatile uint32_t *start, const volatile uint32_t *end)
{
    return ((uintptr_t)end - (uintptr_t)start) / sizeof *start;
}

static size_t stack_used(void)
{
    size_t size = words_between(stack_bottom, stack_top), untouched = 0;
    while (untouched < size && stack_bottom[untouched] == PAINT)
        untouched++;
    return (size - untouched) * sizeof(uint32_t);
}

void board_reset(void)
{
    for (size_t i = 0; i < words_between(data_start, data_end); i++)
        data_start[i] = data_in_flash[i];
    for (size_t i = 0; i < words_between(bss_start, bss_end); i++)
        bss_start[i] = 0;
    for (size_t i = 0; i + UNPAINTED < words_between(stack_bottom, stack_top); i++)
        stack_bottom[i] = PAINT;

    /* Through a pointer, so that main()'s frame cannot become part of this one. */
    int (*volatile program)(void) = main;
    int status = program();
    board_report("stack", stack_used());
    stop(status);
}

/* After the initial stack pointer, which mps2.ld puts first: reset, NMI and hard fault. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    board_reset, on_fault, on_fault};
