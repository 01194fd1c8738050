/* Two things that C can say only in a macro. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Lets compilers that can do so check the arguments of a function like printf. */
#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

#endif
