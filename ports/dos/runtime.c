/* What compiled C expects of a library. The system's own is built for later processors. */
#include <stddef.h>
#include <stdint.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses these names
void *memcpy(void *target, const void *source, size_t size);
void *memmove(void *target, const void *source, size_t size);
void *memset(void *target, int value, size_t size);
int memcmp(const void *first, const void *second, size_t size);
uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder);
uint64_t __udivdi3(uint64_t dividend, uint64_t divisor);
uint64_t __umoddi3(uint64_t dividend, uint64_t divisor);
int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder);
int64_t __divdi3(int64_t dividend, int64_t divisor);
int64_t __moddi3(int64_t dividend, int64_t divisor);
int __popcountsi2(uint32_t bits);

void *memcpy(void *target, const void *source, size_t size) {
    void *next = target;
    size_t words = size / 4, bytes = size % 4;
    __asm__ volatile("rep movsl" : "+D"(next), "+S"(source), "+c"(words) : : "memory");
    __asm__ volatile("rep movsb" : "+D"(next), "+S"(source), "+c"(bytes) : : "memory");
    return target;
}

void *memmove(void *target, const void *source, size_t size) {
    if ((uintptr_t)target - (uintptr_t)source >= size)
        return memcpy(target, source, size);
    while (size--)
        ((uint8_t *)target)[size] = ((const uint8_t *)source)[size];
    return target;
}

void *memset(void *target, int value, size_t size) {
    void *next = target;
    __asm__ volatile("rep stosb" : "+D"(next), "+c"(size) : "a"(value) : "memory");
    return target;
}

int memcmp(const void *first, const void *second, size_t size) {
    const uint8_t *a = first, *b = second;
    for (size_t i = 0; i < size; i++)
        if (a[i] != b[i])
            return a[i] - b[i];
    return 0;
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder) {
    uint64_t quotient = 0, bit = 1;
    for (; divisor < dividend && !(divisor >> 63); divisor <<= 1)
        bit <<= 1;
    for (; bit; bit >>= 1, divisor >>= 1)
        if (dividend >= divisor) {
            dividend -= divisor;
            quotient |= bit;
        }
    if (remainder)
        *remainder = dividend;
    return quotient;
}

uint64_t __udivdi3(uint64_t dividend, uint64_t divisor) {
    return __udivmoddi4(dividend, divisor, NULL);
}

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor) {
    return dividend - __udivdi3(dividend, divisor) * divisor;
}

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

int64_t __divdi3(int64_t dividend, int64_t divisor) {
    const uint64_t quotient = __udivdi3(magnitude(dividend), magnitude(divisor));
    return (int64_t)((dividend < 0) != (divisor < 0) ? 0 - quotient : quotient);
}

int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder) {
    const int64_t quotient = __divdi3(dividend, divisor);
    *remainder = dividend - quotient * divisor;
    return quotient;
}

int64_t __moddi3(int64_t dividend, int64_t divisor) {
    return dividend - __divdi3(dividend, divisor) * divisor;
}

int __popcountsi2(uint32_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}
// NOLINTEND(bugprone-reserved-identifier)
