/* void semihosting_call(uint32_t operation, const void *argument); */
    .syntax unified
    .thumb
    .text
    .global semihosting_call
    .type semihosting_call, %function
semihosting_call:
    bkpt 0xab
    bx lr
