#include "stress/rules/judge.h"

#define KNOWN_TIME .knows_seconds = true
#define KNOWN_BOTH .knows_seconds = true, .knows_megabytes = true

/* The manual says where these figures come from. */
static const Judge judges[] = {
    [MODE_KNIGHT] =
        {
            .name = "HackerRank",
            .reads_output_path = true,
            .limits =
                {
                    {"C C++", .seconds = 2, .megabytes = 2000, KNOWN_TIME},
                    {"Java Kotlin", .seconds = 4, .megabytes = 2000, KNOWN_TIME},
                    {"Python", .seconds = 10, .megabytes = 2000, KNOWN_TIME},
                    {"C# Go Rust", .seconds = 4, .megabytes = 2000},
                    {"JavaScript", .seconds = 10, .megabytes = 2000},
                },
        },
    [MODE_BISHOP] =
        {
            .name = "Baekjoon",
            .mark = "BOJ",
            .java_class = "Main",
            .limits =
                {
                    {"C C++ Rust", .seconds = 1, .megabytes = 1024, KNOWN_BOTH},
                    {"Go", .seconds = 3, .megabytes = 1024, KNOWN_BOTH},
                    {"C#", .seconds = 6, .megabytes = 1024, KNOWN_BOTH},
                    {"Java Kotlin", .seconds = 3, .megabytes = 2048, KNOWN_TIME},
                    {"Python JavaScript", .seconds = 5, .megabytes = 2048, KNOWN_TIME},
                },
        },
};

static const Limits for_any_command = {.seconds = 2};

const Judge *judge_of(Mode mode) {
    return &judges[mode];
}

Limits judge_limits(const Judge *judge, const Language *language) {
    for (int i = 0; language != NULL && i < JUDGE_MAX_LIMITS; i++) {
        if (text_lists(judge->limits[i].languages, text_of(language->name)))
            return judge->limits[i];
    }
    return for_any_command;
}
