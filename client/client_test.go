package client_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/zbc"
)

func TestDialSaysWhatItFound(t *testing.T) {
	website := httptest.NewServer(http.NotFoundHandler())
	defer website.Close()
	otherChain := httptest.NewServer(rpc.NewServer())
	defer otherChain.Close()
	gone := httptest.NewServer(nil)
	gone.Close()

	for url, cause := range map[string]string{
		website.URL:    "it answered HTTP 404 Not Found",
		otherChain.URL: "is not a Parlor node",
		"ftp://":       "starts with http://",
		strings.Replace(gone.URL, "//", "//me:hunter2@", 1) + "/hunter2": gone.URL + ": connection refused",
	} {
		_, err := client.Dial(t.Context(), url)
		require.ErrorContains(t, err, cause)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestReads(t *testing.T) {
	url, ctx := startNode(t, node.DevConfig{}), t.Context()
	creator, joiner := player(t, strings.TrimPrefix(url, "http://"), 0), player(t, strings.Replace(url, "http", "ws", 1), 1)
	c := creator.Client()
	created := mined(t, creator, zbc.CreateApp{Game: tictactoe, Seats: 2})
	mined(t, joiner, zbc.JoinApp{App: 1})
	require.NoError(t, c.SetSeed(ctx, common.Hash{7}))
	require.NoError(t, c.Mine(ctx, 2))

	seed, err := c.BlockSeed(ctx, rpc.BlockNumber(created.BlockNumber+2))
	require.NoError(t, err)
	require.Equal(t, common.Hash{7}, seed.Seed)

	inBlock, err := c.BlockTransactions(ctx, rpc.BlockNumber(created.BlockNumber))
	require.NoError(t, err)
	require.Len(t, inBlock, 1)
	require.Equal(t, created.Hash, inBlock[0].Hash)

	then, err := c.AppAt(ctx, 1, rpc.BlockNumber(created.BlockNumber))
	require.NoError(t, err)
	require.Equal(t, api.StatusOpen, then.Status)

	legal, err := c.LegalMoves(ctx, 1)
	require.NoError(t, err)
	require.Len(t, legal, 9)

	_, err = c.App(ctx, 2)
	require.Equal(t, api.Errorf(api.CodeNotFound, "there is no app 2"), err)
}
