/* Sleeps on the Cortex-M3's SysTick. Interrupts stay masked: a pending one still ends `wfi`. */
#include "board.h"

enum {
    TICKS_PER_MILLISECOND = 25000,
    LONGEST_SLEEP = 0xffffff / TICKS_PER_MILLISECOND,
    SYSTICK_RUNNING = 7, /* on the processor's clock, with its interrupt */
    SYSTICK_HAS_WRAPPED = 1 << 16,
    CLEAR_PENDING_SYSTICK = 1 << 25
};

/* From mps2.ld */
extern volatile struct {
    uint32_t control, reload, current;
} systick;
extern volatile uint32_t interrupt_control;

uint32_t board_sleep(uint32_t milliseconds)
{
    __asm__ volatile("cpsid i");
    for (uint32_t left = milliseconds, nap; left > 0; left -= nap) {
        nap = left < LONGEST_SLEEP ? left : LONGEST_SLEEP;
        systick.reload = nap * TICKS_PER_MILLISECOND - 1;
        systick.current = 0;
        systick.control = SYSTICK_RUNNING;
        while (!(systick.control & SYSTICK_HAS_WRAPPED))
            __asm__ volatile("wfi");
        systick.control = 0;
        interrupt_control = CLEAR_PENDING_SYSTICK;
    }
    __asm__ volatile("cpsie i");
    return milliseconds;
}
