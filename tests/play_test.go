package tests

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/engines/chess"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

func TestPlayPipedAgainstBots(t *testing.T) {
	t.Parallel()
	shell := harness.NewShell(t)
	output := shell.WithStdin(strings.Repeat("roll\n", 1000)).OK("play", "race", "--seats", "3")
	require.Regexp(t, `(You|Bot [12]) +received 2\.97 ZBC`, output)
	require.NotContains(t, output, "\x1b")

	output = shell.WithStdin("\ufeffhelp\r\n\r\ne2e5\r\nKeep-Alive\r\n RESIGN \r\n").OK("play", "chess", "--level", "1", "--stake", "5")
	require.Regexp(t, `(?s)blocks left, about .*or resign.*Refused: .*You have 3600 blocks more.*You resigned.*Bot +received 9\.9 ZBC`, output)
	require.Contains(t, shell.OK("play", "pig"), "left unfinished")
}

func TestPlayPipedByChallengeAndResume(t *testing.T) {
	t.Parallel()
	node := harness.StartNode(t)
	const cells = "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n"
	challenger := node.Shell(t).WithStdin(cells).Start("play", "tictactoe", "--stake", "1", "--opponent", "dev:1", "--dev-account", "0")
	challenger.Await("parlor play --app 1")

	guest := node.Shell(t)
	require.Contains(t, guest.Fails(1, "play", "chess", "--app", "1", "--dev-account", "1"), "app 1 is tictactoe, not chess")
	require.Contains(t, guest.OK("play", "--app", "1", "--dev-account", "1"), "Resume it with parlor play --app 1")
	require.Contains(t, guest.WithStdin(cells).OK("play", "--app", "1", "--dev-account", "1"), "received 1.98 ZBC")
	require.Zero(t, challenger.Wait())
	require.Contains(t, challenger.Output(), "won: three in a row")
}

// terminal is a command on a pseudo-terminal of 80 by 24.
type terminal struct {
	t    *testing.T
	cmd  *exec.Cmd
	pty  *os.File
	text string // since the last match, with the escape sequences
}

func onTerminal(t *testing.T, shell harness.Shell, args ...string) *terminal {
	cmd := shell.Command(args...)
	cmd.Stdin, cmd.Env = nil, append(cmd.Env, "TERM=xterm-256color", "TMPDIR="+t.TempDir())
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	require.NoError(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return &terminal{t: t, cmd: cmd, pty: file}
}

var escapes = regexp.MustCompile(`\x1b\[[0-9;?<>=$]*[a-zA-Z]`)

// await reads until a phrase is drawn. A screen sends only what has changed, so
// it asks now and then for the whole, by changing the terminal's width.
func (term *terminal) await(phrase string) {
	term.t.Helper()
	done := make(chan struct{})
	defer close(done)
	defer time.AfterFunc(30*time.Second, func() { _ = term.cmd.Process.Kill() }).Stop()
	go func() {
		for wider := uint16(1); ; wider ^= 1 {
			select {
			case <-done:
				return
			case <-time.After(150 * time.Millisecond):
				_ = pty.Setsize(term.pty, &pty.Winsize{Cols: 80 + wider, Rows: 24})
			}
		}
	}()
	buffer := make([]byte, 4096)
	for !strings.Contains(escapes.ReplaceAllString(term.text, ""), phrase) {
		count, err := term.pty.Read(buffer)
		require.NoError(term.t, err, "waiting for %q in %q", phrase, term.text[max(0, len(term.text)-3000):])
		term.text += string(buffer[:count])
	}
	term.text = ""
}

// press types keys, and awaits a phrase.
func (term *terminal) press(keys, phrase string) {
	term.t.Helper()
	_, err := term.pty.WriteString(keys)
	require.NoError(term.t, err)
	term.await(phrase)
}

func (term *terminal) exits() {
	term.t.Helper()
	_, _ = io.Copy(io.Discard, term.pty) // it fails once the command has gone
	require.NoError(term.t, term.cmd.Wait())
}

func TestPlayOnATerminal(t *testing.T) {
	t.Parallel()
	node := harness.StartNode(t)
	rival, ctx := node.Player(t, 0), t.Context()
	id, err := rival.Create(ctx, client.Terms{Game: chess.Game.Info().Number, Stake: zbc.ZBC, Clock: 20})
	require.NoError(t, err)
	rivalMoves := func() {
		app := appOnce(t, rival.Client(), id, creatorToMove)
		moves, err := rival.Client().LegalMoves(ctx, id)
		require.NoError(t, err)
		_, err = rival.Move(ctx, id, app.Ply, moves[0])
		require.NoError(t, err)
	}

	term := onTerminal(t, node.Shell(t), "play", "--app", "1", "--dev-account", "1")
	term.await("the clock is short")
	term.press("y\r", "pot 2 ZBC")
	if app := appOnce(t, rival.Client(), id, func(app *api.App) bool { return app.Turn != nil }); *app.Turn == 0 {
		rivalMoves()
	}
	term.await("Your move.")
	term.press("a1a8\r", "Refused: ")
	term.press("\x12", "Resign, and lose your stake of 1 ZBC?")
	term.press("n\x0b", "You have 20 blocks more.")
	term.press("\t\r\t\r", "is to move.")

	_, err = rival.OfferDraw(ctx, id)
	require.NoError(t, err)
	term.await("type draw to agree")
	require.NoError(t, rival.Client().Mine(ctx, 20))
	term.await("is out of time")
	term.press("claim\r", "Paid: You 1.98 ZBC")
	term.press("q", "received 1.98 ZBC")
	term.exits()
}

func TestPlacingAFleetOnATerminal(t *testing.T) {
	t.Parallel()
	const down = "\x1b[B"
	term := onTerminal(t, harness.NewShell(t), "play", "battleship")
	term.await("Place the carrier")
	term.press("\r\r", "overlaps the carrier")
	term.press(down+" \rc5 down\r", "Place the submarine")
	term.press("r", "The fleet is ready.")
	term.press("\r", "Your move.")
	term.press("J10\r", "at J10")
	term.await("You: reports a")
	term.await("Your move.")
	term.press("\x12y", "Paid: Bot 1.98 ZBC")
	term.press("q", "You resigned.")
	term.exits()
}
