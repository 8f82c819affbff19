#!/bin/sh
# Runs a tool of the Go toolchain for a build with the race detector (go build -toolexec), and makes that build cheaper.
# Patterns in -gcflags could do the same, but the go command takes 20 s to match them each time that it loads the tests.
set -eu
tool=$1
shift
[ "${tool##*/}" = compile ] || exec "$tool" "$@"

# The build cache tells compilers apart by this line.
if [ "$1" = -V=full ]; then
	echo "$("$tool" -V=full) $(cksum <"$0")"
	exit
fi

watched=true flags=
case ${TOOLEXEC_IMPORTPATH%% *} in

# The detector skips code that only computes, which it would slow tenfold. None of these may use sync.Map:
# the linker could then choose their unwatched copy of it for the whole program, and report races that do not exist.
modernc.org/sqlite/lib | modernc.org/libc* | modernc.org/memory | github.com/thesyncim/* | golang.org/x/crypto/blowfish | gonum.org/* | \
	compress/* | trunkline/media/echo | trunkline/media/linesim)
	watched=false
	;;

# It skips parsers, and the packages that only read text. Without intrinsics their atomic operations stay calls, which it still sees.
regexp* | unicode* | strconv | encoding/json | encoding/xml | go.yaml.in/* | golang.org/x/text/* | github.com/nyaruka/* | \
	github.com/santhosh-tekuri/* | github.com/expr-lang/* | github.com/yuin/* | google.golang.org/protobuf/* | trunkline/dialog/entity | \
	trunkline/dialog/intent | trunkline/dialog/sentence | trunkline/dialog/importer/* | trunkline/tts/spoken | trunkline/internal/phrase | \
	trunkline/internal/spellout | trunkline/internal/ngram | trunkline/internal/terms | trunkline/internal/yamlfile | trunkline/dtmf)
	watched=false flags=-d=ssa/intrinsics/off
	;;

# The tests spend little time in these, so optimising them would take longer than it saves.
*_test | *.test | trunkline/e2e | trunkline/bench* | github.com/anthropics/* | github.com/xuri/* | github.com/chromedp/* | github.com/a2aproject/* | \
	github.com/modelcontextprotocol/* | github.com/tetratelabs/* | github.com/klippa-app/* | cloud.google.com/* | google.golang.org/* | \
	github.com/google/* | github.com/googleapis/* | go.opentelemetry.io/* | github.com/prometheus/* | github.com/pressly/* | github.com/sashabaranov/* | \
	github.com/felixge/* | github.com/danielgtaylor/* | github.com/emersion/* | github.com/jackc/* | github.com/blevesearch/*)
	flags="-N -l"
	;;
esac

if ! $watched; then
	for argument; do
		shift
		[ "$argument" = -race ] || set -- "$@" "$argument"
	done
fi
# shellcheck disable=SC2086 # the flags are split into words on purpose
exec "$tool" -dwarf=false $flags "$@"
