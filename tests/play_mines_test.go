package tests

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

// scriptedHouse is a house whose seeds the test knows, and which answers only when told.
// App n is its nth round.
type scriptedHouse struct {
	*client.Player
	t *testing.T
}

func startScriptedHouse(t *testing.T, node *harness.Node) scriptedHouse {
	h := scriptedHouse{node.Player(t, 1), t}
	_, err := h.FundBankroll(t.Context(), 1000*zbc.ZBC)
	require.NoError(t, err)
	var commitments []common.Hash
	for id := range byte(4) {
		commitments = append(commitments, mines.Commit(mines.Seed{id + 1}.Text()))
	}
	_, err = h.PublishCommitments(t.Context(), commitments, api.Terms{MinStake: zbc.ZBC / 10, MaxStake: 5 * zbc.ZBC, MaxMultiplier: 2000, Clock: 20})
	require.NoError(t, err)
	return h
}

// tiles is a safe tile and a mine of a round.
func (scriptedHouse) tiles(id byte, clientSeed string, count uint8) (safe, mine uint8) {
	layout := mines.Layout(mines.Seed{id}, clientSeed, uint64(id-1), count)
	for mines.SetOf(layout...).Has(safe) {
		safe++
	}
	return safe, layout[0]
}

func (h scriptedHouse) asked(id uint64) *api.App {
	return appOnce(h.t, h.Client(), id, func(app *api.App) bool { return app.Turn != nil && *app.Turn == int(mines.House) })
}

func (h scriptedHouse) answer(id uint64) {
	app, seed := h.asked(id), mines.Seed{byte(id)}
	view, err := client.MinesView(app)
	require.NoError(h.t, err)
	round, _ := mines.DecodeRound(app.State)
	_, err = h.Move(h.t.Context(), id, app.Ply, round.Answer(seed, mines.Layout(seed, view.ClientSeed, uint64(view.Nonce), round.Mines)))
	require.NoError(h.t, err)
}

// repeatChecks runs each verify command in some output through a shell, as if pasted.
func repeatChecks(t *testing.T, output string, want int) {
	commands := regexp.MustCompile(`(?m)^parlor (verify mines .*)$`).FindAllStringSubmatch(output, -1)
	require.Len(t, commands, want, output)
	for _, command := range commands {
		verdict, err := exec.CommandContext(t.Context(), "sh", "-c", `"$0" `+command[1], harness.Binary(t)).CombinedOutput()
		require.NoError(t, err, string(verdict))
		require.Contains(t, string(verdict), "Commitment: holds\nPositions: holds")
	}
}

func TestPlayMinesPiped(t *testing.T) {
	t.Parallel()
	node := harness.StartNode(t)
	house := startScriptedHouse(t, node)
	const seed = "it's $HOME"
	safe, _ := house.tiles(1, "lucky", 3)
	_, mine := house.tiles(2, seed, 5)
	script := fmt.Sprintf("\ufeffcash\r\n25\r\n\r\n %d \r\n%[1]d\r\nCash Out\r\nStake 2\nmines 25\nmines 5\nseed %s\nagain\n%d\n7\ncash\nagain\n0\n", safe, seed, mine)
	player := node.Shell(t).WithStdin(script).Start("play", "mines", "--client-seed", "lucky", "--dev-account", "0")
	for _, id := range []uint64{1, 1, 2} {
		house.answer(id)
	}
	house.asked(3)
	require.NoError(t, house.Client().Mine(t.Context(), 20))
	require.Zero(t, player.Wait(), player.Output())

	require.Regexp(t, `(?s)It takes 0.1 to 5 ZBC, pays up to x20,.*Next tile: 1.125 ZBC.*at least one safe tile.*25 is off the board`+
		`.*picked already.*You cashed out, and received 1.125 ZBC.*1 to 24 mines.*You hit a mine, and lost 2 ZBC`+
		`.*You received 40 ZBC: the house ran out of time.*layout is not checked`, player.Output())
	require.NotContains(t, player.Output(), "\x1b")
	repeatChecks(t, player.Output(), 2)
}

func TestPlayMinesOnATerminal(t *testing.T) {
	t.Parallel()
	const down = "\x1b[B"
	node := harness.StartNode(t)
	house, shell := startScriptedHouse(t, node), node.Shell(t)
	term := onTerminal(t, shell, "play", "mines", "--dev-account", "0")
	term.await("It takes 0.1 to 5 ZBC")
	term.press("6\r\r", "outside the house's terms")
	term.press("2"+down+"5"+down+"lucky\r", "2.475 ZBC")
	term.press("\r", "Your move.")
	safe, _ := house.tiles(1, "lucky", 5)
	term.press(fmt.Sprint(safe, "\r"), "The house is to answer.")
	house.answer(1)
	term.await("Cash out: 2.475 ZBC (x1.2375)")
	term.press("\x03y", "Resume it with parlor play --app 1")
	term.exits()

	term = onTerminal(t, shell, "play", "--app", "1", "--dev-account", "0")
	term.await("Your move.")
	term.press("\t\r", "The house is to answer.")
	house.answer(1)
	term.await("Checked here")
	term.press("n", "Your move.")
	term.press(down+"\r", "You: pick 17")
	require.NoError(t, house.Client().Mine(t.Context(), 20))
	term.await("type claim to take 40 ZBC")
	term.press("\x14", "n stakes 2 ZBC")
	term.press("q", "You received 40 ZBC: the house ran out of time.")
	term.exits()
}

func TestMinesOnATemporaryChain(t *testing.T) {
	t.Parallel()
	shell := harness.NewShell(t)
	output := shell.WithStdin("0\nagain\n0\n").OK("play", "mines", "--mines", "24")
	require.Len(t, regexp.MustCompile(`You (hit a mine, and lost 1|cleared the board, and received 24.75) ZBC`).FindAllString(output, -1), 2, output)
	repeatChecks(t, output, 2)

	output = shell.OK("demo", "--game", "mines")
	require.Regexp(t, `Alice (hit a mine, and lost 1|cashed out, and received 1.71203007) ZBC`, output)
	repeatChecks(t, output, 1)
}

func TestARoundByAppCommandsBesideABot(t *testing.T) {
	t.Parallel()
	node := harness.StartNode(t, "--instant", "--house")
	node.Await("open for rounds")
	shell := node.Shell(t)
	opened := harness.JSON[api.App](shell, "app", "create", "mines", "--mines", "24", "--stake", "2", "--house", "dev:64", "--dev-account", "0")
	require.Equal(t, 2*zbc.ZBC, opened.Stake)

	bot := shell.Start("bot", "--open", "--games", "chess", "--dev-account", "0")
	bot.Await("opened chess")
	bot.Interrupt()
	require.NotContains(t, bot.Output(), "app 1")

	require.Contains(t, shell.Fails(1, "app", "move", "1", "cash", "--dev-account", "0"), "at least one safe tile")
	require.Contains(t, shell.Fails(1, "play", "--app", "1", "--dev-account", "2"), "you have no seat")
	require.Regexp(t, `(?s)pick 12.*Finished: `, shell.OK("app", "move", "1", "12", "--dev-account", "0"))
	require.Regexp(t, `(?s)"format": "parlor-app".*"serverSeed".*"pick 12"`, shell.OK("app", "export", "1"))
	repeatChecks(t, shell.OK("play", "mines", "--app", "1", "--dev-account", "0"), 1)
}

func TestMinesCommandsRefuseBadInput(t *testing.T) {
	t.Parallel()
	shell := harness.StartNode(t).Shell(t)
	for args, want := range map[string]string{
		"play mines":                       "no house offers a round",
		"play mines --mines 25":            "1 to 24 mines",
		"play mines --seats 2":             "one seat",
		"play mines --client-seed a\x07":   "no control characters",
		"play chess --mines 3":             "--mines is for mines",
		"play --app 1 --mines 3":           "cannot go with --app",
		"app create mines --house dev:5":   "no commitment on offer",
		"app create mines --opponent dev:": "takes --house",
		"bot --games mines":                "so a bot cannot play it",
		"app create mines --client-seed " + strings.Repeat("x", 257): "at most 256 bytes",
	} {
		require.Contains(t, shell.Fails(1, append(strings.Fields(args), "--dev-account", "0")...), want, args)
	}
	require.Equal(t, genesisBalance, balanceOf(shell, "dev:0"))
}
