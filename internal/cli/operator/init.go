package operator

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	nodehome "github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/term/prompt"
)

func dataDirFlag(cmd *cobra.Command) {
	cmd.Flags().String("datadir", "", "the node's `folder`")
	_ = cmd.MarkFlagRequired("datadir") // fails only for a flag that is not there
}

func dataDir(cmd *cobra.Command) nodehome.Home { return nodehome.Home(kit.StringFlag(cmd, "datadir")) }

// unlockNode opens the keys in --datadir.
func unlockNode(cmd *cobra.Command) (keys *nodehome.Keys, password string, err error) {
	settings, err := dataDir(cmd).Settings()
	if err != nil {
		return nil, "", err
	}
	if password, err = nodePassword(cmd, string(dataDir(cmd)), settings); err != nil {
		return nil, "", err
	}
	keys, err = dataDir(cmd).Unlock(password)
	return keys, password, err
}

// InitCommand is parlor init.
func InitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init NAME",
		Short: "Make a node's folder: its encrypted keys, settings and public identity",
		Example: "  parlor init north --datadir north --p2p.listen 0.0.0.0:26656 --p2p.address north.example.org:26656\n" +
			"  parlor init east --datadir east --p2p.sentries ID@sentry.example.org:26656",
		Args: kit.Takes(1, 1),
	}
	overrides := settingsFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// This is said before a password is asked for.
		if p2p := overrides.values.P2P.Tidy(); !p2p.Hidden() {
			if _, err := p2p.Reachable(); err != nil {
				return err
			}
		}
		h, file := dataDir(cmd), kit.StringFlag(cmd, "password-file")
		password, err := prompt.NewPassword(cmd.Context(), file)
		if err == nil && !kit.IsStdin(file) {
			overrides.values.PasswordFile, err = h.PasswordSetting(file)
		}
		if err != nil {
			return err
		}
		_, identity, err := h.Init(args[0], password, overrides.values)
		if err != nil {
			return err
		}
		if file != "" && overrides.values.PasswordFile == "" {
			kit.Note(cmd, "note: --password-file %s cannot be read again, so it is not saved in %s", file, h.Path(nodehome.SettingsFile))
		}
		warnOfIdle(cmd, overrides.values)
		return kit.Emit(cmd, identity, fmt.Sprintf(`Made node %s in %s.
  Peer      %s
  Producer  %s

Next, for a validator: send %s, which is public, to whoever runs parlor dkg start.
For a full node: copy the network's genesis to %s, and run parlor node --datadir %s.`,
			identity.Name, h, identity.Peer, identity.Producer, h.Path(nodehome.IdentityFile), h.Path(nodehome.GenesisFile), h))
	}
	return kit.With(cmd, dataDirFlag, kit.JSONFlag)
}
