# shellcheck shell=bash
# The packages that each script needs, how to get those that are missing, and how to start a build.
# Of 'a|b' either will do, and the first that apt offers is installed.

# shellcheck disable=SC2034  # the scripts that source this file use them
{
  build_packages=(g++ ninja-build cmake pkgconf 'libboost-url-dev|libboost-url1.81-dev' libcli11-dev libfmt-dev
    libcmark-gfm-dev libcmark-gfm-extensions-dev libkainjow-mustache-dev zlib1g-dev
    libzip-dev libzstd-dev libexpat1-dev libgdk-pixbuf-2.0-dev libpng-dev libwebp-dev libgeos-dev
    librsvg2-dev fonts-dejavu-extra libgmime-3.0-dev libgumbo-dev libcurl4-openssl-dev
    libhowardhinnant-date-dev tzdata ca-certificates libicu-dev libssl-dev wamerican wamerican-small
    libsodium-dev libspdlog-dev libsqlitecpp-dev libtomlplusplus-dev libutf8proc-dev libcsv-dev nlohmann-json3-dev)
  demo_packages=(curl jq)
  deb_packages=(dpkg-dev file)
  test_packages=(libbenchmark-dev libgmock-dev libgtest-dev python3 python3-jsonschema
    python3-shapely python3-icalendar python3-aiosmtpd dovecot-imapd openssl strace
    python3-zstandard python3-pil python3-openpyxl python3-prometheus-client nginx caddy groff-base zsh "${deb_packages[@]}")
  browser_packages=('chromium-headless-shell|chromium|chromium-browser' fonts-liberation)
  clang_packages=(clang libclang-rt-dev llvm mold)
  benchmark_packages=(wrk nginx-light)
  lint_packages=(clang-format-19 'clang-tidy-22|clang-tidy-19' pyflakes3 mypy shellcheck)
}

is_installed() {
  local package
  for package in ${1//|/ }; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]] || return 0
  done
  return 1
}

# If apt offers none it gives the first, so that apt's error names a package.
first_offered() {
  local package
  for package in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$package" 2>/dev/null) != *Candidate:\ [0-9]* ]] || { echo "$package" && return; }
  done
  echo "${1%%|*}"
}

# Leaves one package in each entry of the caller's `missing`.
choose_missing() {
  local i
  for i in "${!missing[@]}"; do
    [[ ${missing[i]} != *'|'* ]] || missing[i]=$(first_offered "${missing[i]}")
  done
}

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. You need the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      choose_missing
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq >&2 || true
  choose_missing
  echo "Installing ${missing[*]}" >&2
  local services status=0
  mapfile -t services < <(new_services "${missing[@]}")
  ((${#services[@]} == 0)) || "${as_root[@]}" systemctl --quiet mask --runtime "${services[@]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 || status=$?
  if ((${#services[@]})); then
    "${as_root[@]}" systemctl --quiet unmask --runtime "${services[@]}"
    ((status != 0)) || "${as_root[@]}" systemctl --quiet disable "${services[@]}"
  fi
  return "$status"
}

# The services that Debian would start with these packages, on every address and at every boot. The tests run
# their own copies. A service that this machine has already is not ours to stop.
new_services() {
  [[ -d /run/systemd/system ]] || return 0
  local package service
  for package in "$@"; do
    case $package in nginx | nginx-light | caddy | dovecot-imapd) service=${package%-*}.service ;; *) continue ;; esac
    systemctl cat "$service" &>/dev/null || echo "$service"
  done
}

# Node and the packages in tests/browser. Only the browser tests and the linters need them.
install_node_packages() {
  # A Node from outside Debian has its own npm, and Debian's would conflict with it.
  command -v npm >/dev/null || install_missing nodejs npm
  local folder=tests/browser
  cmp -s $folder/package-lock.json $folder/node_modules/.installed && return
  (cd $folder && npm ci --ignore-scripts --no-audit --no-fund >&2 && cp package-lock.json node_modules/.installed)
}

# Debian 12 has no ntfy server. Where there is no micromamba either, its one test is skipped and says so.
install_ntfy() {
  [[ -z ${NTFY:-} ]] && ! command -v ntfy >/dev/null && command -v micromamba >/dev/null || return 0
  [[ -x build-ntfy/bin/ntfy ]] || micromamba create -q -y -p "$PWD/build-ntfy" -c conda-forge ntfy >&2 || return 0
  export NTFY=$PWD/build-ntfy/bin/ntfy
}

install_for_tests() {
  install_missing "${build_packages[@]}" "${demo_packages[@]}" "${test_packages[@]}" "${browser_packages[@]}" \
    "${clang_packages[@]}"
  install_node_packages
  install_ntfy
}

# configure FOLDER [CMAKE OPTION]...   with Ninja and ccache, if they are there
# CURSUS_WERROR=ON in the environment makes warnings errors.
configure() {
  local options=("${@:2}" "-DCURSUS_WERROR=${CURSUS_WERROR:-OFF}")
  if [[ ! -f $1/CMakeCache.txt ]]; then
    if command -v ninja >/dev/null; then options+=(-G Ninja); fi
    if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  fi
  cmake -S . -B "$1" "${options[@]}" --log-level=WARNING >&2
}

# compile FOLDER TARGET...   goes on past an error, to show them all
compile() {
  local keep_going=(-k)
  [[ ! -f $1/build.ninja ]] || keep_going=(-k 0)
  cmake --build "$1" --target "${@:2}" --parallel "$(compilers_at_once)" -- "${keep_going[@]}" >&2
}

# The largest file takes a gigabyte to compile, so a small machine runs fewer compilers than it has cores.
compilers_at_once() {
  local gigabytes jobs
  gigabytes=$(awk '/^MemTotal/ { print int($2 / 1000000) }' /proc/meminfo)
  jobs=$(nproc)
  ((jobs <= gigabytes)) || jobs=$((gigabytes > 1 ? gigabytes : 1))
  echo "$jobs"
}
