# Read by bash before each shell block of the manual. It reports on descriptor 3.
set -uo pipefail
trap 'printf "failed\t%s\n" "$?" >&3' ERR

datumkit() {
  case $1 in
    serve | studio)
      # These keep running, so they get a free port, and are ended once they have named it.
      local address
      read -r address < <(exec "$NODE" "$BIN" "$@" --port 0) && echo "$address" && kill $!
      ;;
    login) "$NODE" "$BIN" "$@" <<<"not-a-key" ;;
    *) "$NODE" "$BIN" "$@" ;;
  esac
}

# stand-ins.ts takes these, and fails for one that it does not know.
hand_over() {
  local IFS=$'\t'
  printf "handed\t%s\n" "$*" >&3
}
claude() { hand_over claude "$@"; }
codex() { hand_over codex "$@"; }
npx() { hand_over npx "$@"; }
pnpm() { hand_over pnpm "$@"; }
npm() {
  # After building, `npm start -- ARGS` is `datumkit ARGS`.
  if [[ "$*" == "start -- "* ]]; then datumkit "${@:3}"; else hand_over npm "$@"; fi
}
