# shellcheck shell=bash
# Building and testing under the sanitizers. It needs scripts/packages.sh.

# build_sanitized FOLDER SANITIZERS TARGET...
build_sanitized() {
  configure "$1" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Quick "-DCURSUS_SANITIZE=$2" \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold
  compile "$1" "${@:3}"
}

# test_sanitized FOLDER [CTEST ARGUMENT]...
test_sanitized() {
  # A server's report would be lost with its log, so each goes to a file, and any file fails the run.
  local reports=$PWD/$1/reports report status=0
  rm -rf "$reports" && mkdir "$reports"
  export ASAN_OPTIONS=log_path=$reports/address UBSAN_OPTIONS=log_path=$reports/undefined:print_stacktrace=1
  export LSAN_OPTIONS=suppressions=$PWD/tests/leaks.supp:print_suppressions=0
  # GLib and the font libraries have locks of their own that ThreadSanitizer cannot see, so it looks at our code alone.
  export TSAN_OPTIONS=log_path=$reports/thread:ignore_noninstrumented_modules=1

  # Many tests spend their time waiting for a server, so there is one more than there are cores.
  ctest --test-dir "$1" --output-on-failure --no-tests=error --timeout 900 --parallel $(($(nproc) + 1)) "${@:2}" || status=$?
  for report in "$reports"/*; do
    if [[ -f $report ]]; then cat "$report" >&2 && status=1; fi
  done
  return "$status"
}
