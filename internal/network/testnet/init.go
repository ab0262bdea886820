// Package testnet founds and runs a whole network on one machine.
package testnet

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/ceremony"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// Node is one node of a test network.
type Node struct {
	Home home.Home `json:"datadir"`
	URL  string    `json:"rpc"`
}

func nodeHome(dir string, i int) home.Home {
	return home.Home(filepath.Join(dir, fmt.Sprint("node", i)))
}

// Init writes dir/node0 and on: the validators, then any full nodes. They use
// free loopback ports, and each keeps its password beside its keys.
func Init(dir string, validators, fullNodes int, blockTime time.Duration) ([]Node, error) {
	if validators < 1 || fullNodes < 0 || validators+fullNodes > committee.MaxMembers {
		return nil, fmt.Errorf("a test network has at least 1 validator, and at most %d nodes", committee.MaxMembers)
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty", dir)
	}
	g := genesis.ForTests()
	g.Time, g.BlockTimeMs = uint64(time.Now().Unix()), uint64(max(blockTime.Milliseconds(), 0))
	if err := g.CheckTerms(); err != nil {
		return nil, err
	}
	ports, err := FreePorts(2 * (validators + fullNodes))
	if err != nil {
		return nil, err
	}

	nodes := make([]Node, validators+fullNodes)
	keys, members := make([]*home.Keys, len(nodes)), make(committee.Members, len(nodes))
	for i := range nodes {
		nodes[i] = Node{Home: nodeHome(dir, i), URL: fmt.Sprint("http://127.0.0.1:", ports[2*i])}
		if keys[i], members[i], err = initNode(nodes[i].Home, ports[2*i], ports[2*i+1]); err != nil {
			return nil, err
		}
	}
	if g.Validators, err = shareKey(filepath.Join(dir, "ceremony"), members[:validators], keys[:validators]); err != nil {
		return nil, err
	}
	for _, node := range nodes {
		err = errors.Join(err, files.CreateJSON(node.Home.Path(home.GenesisFile), g))
	}
	return nodes, err
}

func initNode(h home.Home, rpcPort, peerPort int) (*home.Keys, committee.Member, error) {
	settings := home.DefaultSettings()
	settings.HTTP.Port, settings.P2P.Listen = rpcPort, fmt.Sprint("127.0.0.1:", peerPort)
	settings.P2P.Address = settings.P2P.Listen
	keys, identity, err := h.InitUnattended(filepath.Base(string(h)), settings)
	return keys, identity.Member, err
}

// shareKey runs the same ceremony that separate operators would.
func shareKey(dir string, members committee.Members, keys []*home.Keys) (committee.Committee, error) {
	c, err := ceremony.Start(dir, members, nil)
	if err != nil {
		return committee.Committee{}, err
	}
	for _, step := range []func(*home.Keys) (string, error){c.Deal, c.Finish} {
		for _, own := range keys {
			if _, err := step(own); err != nil {
				return committee.Committee{}, err
			}
		}
	}
	outcome, err := c.Outcome()
	return outcome.Term.Committee, err
}
