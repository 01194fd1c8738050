/* What a solution finds when it starts, and what is left when it ends. */
#include "support/reports.h"

/* Gives what a command says on its standard error. */
#define SAYS(command) STRESS "knight sh -c '" command " >&2; exit 1'"

TEST(a_commands_stack_is_raised_to_256_mb_and_never_lowered) {
    need("ulimit -S -s unlimited");
    assert_says(shell("ulimit -S -s 8192; " SAYS("ulimit -s")), 1, "\n    262144\n");
    assert_says(shell("ulimit -S -s 300000; " SAYS("ulimit -s")), 1, "\n    300000\n");
    assert_says(shell("ulimit -S -s unlimited; " SAYS("ulimit -s")), 1, "\n    unlimited\n");
}

TEST(a_crash_says_if_that_stack_was_refused) {
    need("test $(uname) = Linux && ulimit -H -s 262144");
    const char *const command = "ulimit -s %d; " STRESS "knight sh -c 'kill -SEGV $$'";
    assert_line(shell(command, 262143).out, "refused", "256 MB");
    assert_lacks(shell(command, 262144).out, "refused");
}

/* Waits until `ps` gives a process this state. */
#define AWAIT "await() { until ps -o stat= -p $1 | grep -q $2; do sleep 0.01; done; echo $2; }; "

TEST(ctrl_z_stops_the_solution_too_and_the_pause_is_no_time_out) {
    need("ps -o stat= -p $$");
    expect(AWAIT
           "mkfifo began resume; solver stress --cases 1 knight sh -c 'mkdir single || exit 1; "
           "echo $$ >began; read x <resume; flawed knight' >report & read pid <began; "
           "kill -TSTP $!; await $pid T; await $! T; idle 60000; kill -CONT $!; await $pid S; "
           "echo >resume; wait $!; echo $?; grep -c ' but ' report; :",
           0, "T\nT\nS\n0\n0\n", "");
}

TEST(a_solution_starts_with_no_signal_blocked) {
    need("grep SigBlk /proc/self/status");
    assert_line(shell(FIVE "sed -n 's/^SigBlk:./blocked: /p' /proc/self/status").out,
                "^    blocked: 0000000000000000");
}

TEST(a_command_keeps_the_users_folder_and_variables) {
    assert_says(
        shell("export OUTPUT=a OUTPUT_PATH=b OUTPUT_PATH_OLD=c LC_ALL=C; echo d >here; " SAYS(
            "echo $OUTPUT $(env | grep -c ^OUTPUT_PATH=) $(wc -c <\"$OUTPUT_PATH\") "
            "$OUTPUT_PATH_OLD $(cat here) $LC_ALL")),
        1, "\n    a 1 0 c d C\n");
}

TEST(a_command_runs_alone_unless_jobs_says_otherwise) {
    assert_passed(shell(STRESS "--cases 4 knight sh -c 'mkdir only && sleep 0.05 && rmdir only && "
                               "flawed knight'"),
                  4);
    /* Each of the three waits until all have started. */
    assert_passed(shell("mkdir started; " STRESS "--jobs 3 --cases 3 knight sh -c ': >started/$$; "
                        "for i in $(seq 100); do set -- started/*; test $# -lt 3 || "
                        "exec flawed knight; sleep 0.05; done'"),
                  3);
}

/* `cat` ends only when no process is left that holds descriptor 3. */
#define LINGER "sleep 10 && echo survived >&3 & "

TEST(no_process_and_no_file_is_left) {
    Outcome got = shell("{ solver stress knight sh -c '" LINGER "idle 9000; wait'; } 3>&1 | cat");
    assert_first_line(got.out, "^Time-out");
    assert_lacks(got.out, "survived\n");
    got = shell("{ solver stress --cases 1 knight sh -c '" LINGER "flawed knight'; } 3>&1 | cat");
    assert_passed(got, 1);
    assert_lacks(got.out, "survived\n");

    const char *const signals[][2] = {{"INT", "130\n"},
                                      {"TERM", "143\n"},
                                      {"HUP", "143\n"},
                                      {"QUIT", "131\n"},
                                      {"PIPE", "141\n"}};
    for (int i = 0; i < COUNT(signals); i++) {
        got = shell(OWN_TMPDIR "{ solver stress knight sh -c '" LINGER
                               "kill -%s $PPID $PPID; wait'; echo $?; } 3>&1 | cat; ls -A tmp",
                    signals[i][0]);
        assert_string_equal(got.out, signals[i][1]);
    }
}

TEST(on_linux_not_even_one_that_leaves_its_group) {
    need("command -v setsid && test -e /proc/thread-self/children");
    const Outcome got = shell("{ solver stress --cases 1 knight sh -c 'setsid sh -c \"" LINGER
                              "\"; flawed knight'; } 3>&1 | cat");
    assert_passed(got, 1);
    assert_lacks(got.out, "survived\n");
}

TEST(a_process_that_we_did_not_start_is_left_alone) {
    need("command -v setsid");
    /* The first is solver's child from the start. The second loses its parent while the solution
     * runs. Each answers when it reads a line, which comes only after solver has ended. */
    expect("mkfifo go gone one two; exec 4<>one 5<>two; { sh -c '"
           "setsid sh -c \"read x <&4; echo first\" & "
           "{ read x <go; setsid sh -c \"(read x <&5; echo second) &\"; echo >gone; } & "
           "exec solver stress --cases 1 knight sh -c \"echo >go; read x <gone; flawed knight\" "
           ">/dev/null'; echo >&4; echo >&5; } | sort",
           0, "first\nsecond\n", "");
}

TEST(a_signal_to_solver_itself_ends_the_solution) {
    expect(OWN_TMPDIR "mkfifo going; { solver stress knight sh -c '" LINGER "echo >going; wait' & "
                      "read x <going; kill $!; wait $!; echo $?; } 3>&1 | cat; ls -A tmp",
           0, "143\n", "");
}

TEST(locked_folders_are_removed_and_links_are_not_followed) {
    need(CAN_LOCK);
    expect(OWN_TMPDIR
           "mkdir mine; : >mine/file; chmod 500 mine; " AS_A_USER
           "solver stress --cases 1 knight sh -c 'flawed knight; cd \"${OUTPUT_PATH%/*}\"; "
           "mkdir -p a/b/c/d; ln -s \"$SCRATCH/mine\" a/link; chmod 0 a/b/c; chmod 400 a/b; "
           "chmod 500 a' >/dev/null; ls -A tmp mine | xargs; ls -ld mine | cut -c 1-10; chmod "
           "700 mine",
           0, "mine: file tmp:\ndr-x------\n", "");
}

TEST(no_pipe_is_opened_that_nobody_has_named_as_input) {
    assert_passed(shell("mkfifo p; " FIVE "sh -c 'flawed knight' p"), 1);
    assert_passed(shell(FIVE "sh -c 'flawed knight; rm \"$OUTPUT_PATH\"; mkfifo \"$OUTPUT_PATH\"'"),
                  1);
    expect(FIVE "./p", 2, "", "'./p'");
    assert_says(shell("rm -f stress-failure*; mkfifo stress-failure.in; solver stress knight true"),
                1, " stress-failure-2.in");
}

TEST(a_signal_ends_the_wait_for_a_source_that_is_a_pipe) {
    need("command -v pkill");
    /* The writer's open returns when solver has opened the pipe, and then it writes nothing. */
    expect(OWN_TMPDIR
           "mkfifo a.c; { solver stress knight a.c 2>&-; echo $? >status; } & exec 4>a.c; "
           "until test -s status; do pkill -P $! -x solver; sleep 0.01; done; cat status; ls -A "
           "tmp; rm a.c",
           0, "143\n", "");
}

TEST(a_source_gets_just_256_mb_of_stack) {
    need("ulimit -S -s unlimited");
    assert_line(shell("echo 'ulimit -s >&2' >a.py; ulimit -S -s unlimited; " FIVE "a.py").out,
                "^    262144");
    assert_line(shell(FIVE "a.py").out, "^Built", "256 MB");
    assert_line(shell("ulimit -s 65536; " FIVE "a.py").out, "^Built", "64 MB");
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
