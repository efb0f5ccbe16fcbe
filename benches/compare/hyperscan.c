// Hyperscan, or its fork Vectorscan, as a peer. The benchmark builds this; nothing else needs it.
//
//   hyperscan compile PATTERNS DATABASE    prints how many patterns it could take
//   hyperscan scan DATABASE LOG            prints the seconds of the scan alone, with the log already in memory

#include <hs/hs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void need(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "hyperscan: %s\n", what);
        exit(1);
    }
}

static char *read_whole(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    need(file && fseek(file, 0, SEEK_END) == 0, path);
    *length = ftell(file);
    rewind(file);
    char *bytes = calloc(*length + 1, 1);
    need(bytes && fread(bytes, 1, *length, file) == *length, path);
    fclose(file);
    return bytes;
}

static void compile(const char *patterns_path, const char *database_path) {
    size_t length;
    char *text = read_whole(patterns_path, &length), *bytes;
    const char **patterns = calloc(length, sizeof *patterns);
    unsigned *ids = calloc(length, sizeof *ids), count = 0;
    hs_compile_error_t *error;
    hs_database_t *database;
    need(patterns && ids, "no memory");
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        hs_expr_info_t *info;
        if (hs_expression_info(line, 0, &info, &error) == HS_SUCCESS && info->min_width > 0) {
            ids[count] = count;
            patterns[count++] = line;
        }
    }
    if (hs_compile_multi(patterns, NULL, ids, count, HS_MODE_BLOCK, NULL, &database, &error) != HS_SUCCESS) {
        need(0, error->message);
    }
    need(hs_serialize_database(database, &bytes, &length) == HS_SUCCESS, "cannot serialise");
    FILE *file = fopen(database_path, "wb");
    need(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0, database_path);
    printf("%u\n", count);
}

static int count_match(unsigned id, unsigned long long from, unsigned long long to, unsigned flags, void *matches) {
    ++*(size_t *)matches;
    return 0;
}

static void scan(const char *database_path, const char *log_path) {
    size_t length, matches = 0;
    hs_database_t *database;
    hs_scratch_t *scratch = NULL;
    struct timespec began, ended;
    char *bytes = read_whole(database_path, &length);
    need(hs_deserialize_database(bytes, length, &database) == HS_SUCCESS, database_path);
    need(hs_alloc_scratch(database, &scratch) == HS_SUCCESS, "no memory");
    char *log = read_whole(log_path, &length);
    need(length == (unsigned)length, "the log is larger than 4 GiB");
    clock_gettime(CLOCK_MONOTONIC, &began);
    need(hs_scan(database, log, length, 0, scratch, count_match, &matches) == HS_SUCCESS, "the scan failed");
    clock_gettime(CLOCK_MONOTONIC, &ended);
    need(matches > 0, "nothing matched");
    printf("%.6f\n", (ended.tv_sec - began.tv_sec) + (ended.tv_nsec - began.tv_nsec) / 1e9);
}

int main(int count, char **arguments) {
    need(count == 4, "say `compile PATTERNS DATABASE` or `scan DATABASE LOG`");
    (strcmp(arguments[1], "compile") == 0 ? compile : scan)(arguments[2], arguments[3]);
    return 0;
}
