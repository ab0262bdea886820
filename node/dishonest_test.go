package node

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"math/big"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/network/testnet"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

// With runVariable set, the test binary is the validator in that folder.
const runVariable, liarName = "PARLOR_TEST_VALIDATOR", "node3"

func TestMain(m *testing.M) {
	if dir := os.Getenv(runVariable); dir != "" {
		fmt.Println(runValidator(home.Home(dir)))
		os.Exit(1)
	}
	m.Run()
}

func runValidator(h home.Home) error {
	settings, err := h.Settings()
	if err != nil {
		return err
	}
	password, err := os.ReadFile(h.Path(settings.PasswordFile))
	if err != nil {
		return err
	}
	config := Config{DataDir: string(h), Settings: settings, Password: string(bytes.TrimSpace(password)), Log: slog.Default()}
	if strings.HasSuffix(string(h), liarName) {
		config.wrap = func(honest abci.Application) abci.Application { return &liar{Application: honest} }
	}
	running, err := Start(config)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	return running.Wait(ctx)
}

// liar proposes only bad blocks, votes for anything, and sends only bad shares.
type liar struct {
	abci.Application
	proposals int
	overheard []byte
}

// objections is what honest validators say to each of its lies.
var objections = []string{"its seed is not", "its time is", "invalid merkle root", "the handover is for another network", "is malformed"}

func (l *liar) PrepareProposal(ctx context.Context, request *abci.RequestPrepareProposal) (*abci.ResponsePrepareProposal, error) {
	response, err := l.Application.PrepareProposal(ctx, request)
	if err != nil || len(response.Txs) == 0 {
		return response, err
	}
	payload, err := consensus.DecodePayload(response.Txs)
	if err != nil {
		return nil, err
	}
	header := payload.Block.Header()
	switch l.proposals++; l.proposals % len(objections) {
	case 0:
		header.MixDigest[0]++
	case 1:
		header.Time += 3600
	case 2:
		header.Root[0]++
	case 3:
		payload.Handover = &committee.Handover{Term: committee.Term{Epoch: 1, Height: 1000}}
	default:
		return &abci.ResponsePrepareProposal{Txs: [][]byte{response.Txs[0][1:], response.Txs[1]}}, nil
	}
	payload.Block = payload.Block.WithSeal(header)
	response.Txs, err = payload.Encode()
	return response, err
}

func (*liar) ProcessProposal(context.Context, *abci.RequestProcessProposal) (*abci.ResponseProcessProposal, error) {
	return &abci.ResponseProcessProposal{Status: abci.ResponseProcessProposal_ACCEPT}, nil
}

func (l *liar) ExtendVote(ctx context.Context, request *abci.RequestExtendVote) (*abci.ResponseExtendVote, error) {
	response, err := l.Application.ExtendVote(ctx, request)
	if err == nil {
		bad := slices.Clone(response.VoteExtension)
		bad[len(bad)-1]++
		response.VoteExtension = [][]byte{bad, nil, l.overheard}[request.Height%3]
	}
	return response, err
}

// VerifyVoteExtension accepts all, since CometBFT shows it the liar's own.
func (l *liar) VerifyVoteExtension(ctx context.Context, request *abci.RequestVerifyVoteExtension) (*abci.ResponseVerifyVoteExtension, error) {
	if response, err := l.Application.VerifyVoteExtension(ctx, request); err == nil && response.IsAccepted() {
		l.overheard = request.VoteExtension
	}
	return &abci.ResponseVerifyVoteExtension{Status: abci.ResponseVerifyVoteExtension_ACCEPT}, nil
}

// spawn runs a validator until the test ends, and returns a reader of its log.
func spawn(t *testing.T, h home.Home) func() string {
	program, err := os.Executable()
	require.NoError(t, err)
	log, err := os.Create(h.Path("log"))
	require.NoError(t, err)
	process := exec.CommandContext(t.Context(), program)
	process.Env, process.Stdout, process.Stderr = append(os.Environ(), runVariable+"="+string(h)), log, log
	require.NoError(t, process.Start())
	read := func() string {
		text, _ := os.ReadFile(log.Name()) // an empty log fails the test anyway
		return string(text)
	}
	t.Cleanup(func() {
		_, _ = process.Wait(), log.Close()
		if t.Failed() {
			t.Logf("%s:\n%s", h, read())
		}
	})
	return read
}

func TestADishonestValidatorIsOutvoted(t *testing.T) {
	const patience, poll = 5 * time.Minute, 100 * time.Millisecond
	nodes, err := testnet.Init(t.TempDir(), 4, 0, time.Second)
	require.NoError(t, err)
	var logs []func() string
	for _, node := range nodes {
		logs = append(logs, spawn(t, node.Home))
	}
	for _, objection := range append(slices.Clone(objections), "validator="+liarName) {
		require.Eventually(t, func() bool { return strings.Contains(logs[0](), objection) }, patience, poll, objection)
	}

	liar, err := home.ReadIdentity(nodes[3].Home.Path(home.IdentityFile))
	require.NoError(t, err)
	var clients []*ethclient.Client
	for _, node := range nodes[:3] {
		c, err := ethclient.Dial(node.URL)
		require.NoError(t, err)
		defer c.Close()
		clients = append(clients, c)
	}
	head, err := clients[0].BlockNumber(t.Context())
	require.NoError(t, err)
	for _, c := range clients {
		require.Eventually(t, func() bool {
			number, _ := c.BlockNumber(t.Context())
			return number > head
		}, patience, poll)
	}
	for number := range int64(head + 2) {
		first, err := clients[0].HeaderByNumber(t.Context(), big.NewInt(number))
		require.NoError(t, err)
		require.NotEqual(t, liar.Producer, first.Coinbase)
		for _, c := range clients[1:] {
			header, err := c.HeaderByNumber(t.Context(), first.Number)
			require.NoError(t, err)
			require.Equal(t, first.Hash(), header.Hash())
		}
	}
}
