package account

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/keyring"
	"github.com/parlor-chain/parlor/internal/term/prompt"
	"github.com/parlor-chain/parlor/zbc"
)

// KeyCommand is parlor key.
func KeyCommand() *cobra.Command {
	return kit.Group("key", "Make, import and list keys", "  parlor key new alice\n  parlor key list",
		keyNewCommand(),
		keyImportCommand(),
		keyListCommand(),
	)
}

func keyNewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new NAME",
		Short:   "Make a key, and show its mnemonic once",
		Example: "  parlor key new alice\n  parlor key new bot --password-file password.txt",
		Args:    kit.Takes(1, 1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var mnemonic string
		entry, err := addKey(cmd, args[0], func() (key *zbc.Key, err error) {
			if mnemonic, err = zbc.NewMnemonic(); err != nil {
				return nil, err
			}
			return zbc.KeyFromMnemonic(mnemonic, "", 0)
		})
		if err != nil {
			return err
		}
		value := struct {
			keyring.Entry
			Mnemonic string `json:"mnemonic"`
		}{entry, mnemonic}
		const advice = "Write these words down. They restore the key, whoever has them, and are not shown again:"
		return kit.Emit(cmd, value, keyText(entry)+"\n\n"+advice+"\n\n"+mnemonic)
	}
	return kit.With(cmd, kit.HomeFlag, kit.PasswordFlag, kit.JSONFlag)
}

func keyImportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "import NAME",
		Short:   "Store the key of a mnemonic or a hex seed, or an Ethereum or Bitcoin key",
		Example: "  parlor key import alice\n  parlor key import alice --file words.txt --index 1 --password-file password.txt\n  parlor key import bob --address bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4",
		Args:    kit.Takes(1, 1),
	}
	file := cmd.Flags().String("file", "", "a `file` that holds the mnemonic, seed or private key (default: ask, or read standard input)")
	passphraseFile := cmd.Flags().String("passphrase-file", "", "a `file` whose only line is the mnemonic's BIP-39 passphrase, if it has one")
	index := cmd.Flags().Uint32("index", 0, "which of the mnemonic's keys: m/44'/883'/`N`'")
	address := cmd.Flags().String("address", "", "store the private key of this Ethereum or Bitcoin `address`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if kit.IsStdin(*file) && kit.IsStdin(kit.StringFlag(cmd, "password-file")) && !prompt.Interactive() {
			return errors.New("standard input cannot hold both the secret and the password: give --file or --password-file")
		}
		entry, err := addKey(cmd, args[0], func() (*zbc.Key, error) {
			if kit.Given(cmd, "address") {
				return importPrivateKey(cmd, *file, *address)
			}
			return importKey(cmd, *file, *passphraseFile, *index)
		})
		if err != nil {
			return err
		}
		return kit.Emit(cmd, entry, keyText(entry))
	}
	return kit.With(cmd, kit.HomeFlag, kit.PasswordFlag, kit.JSONFlag)
}

func importKey(cmd *cobra.Command, file, passphraseFile string, index uint32) (*zbc.Key, error) {
	secret, err := prompt.Paragraph(cmd.Context(), file, "Mnemonic or hex seed", func(line string) bool {
		_, err := keyring.ParseSecret(line, "", 0)
		return err == nil
	})
	var passphrase string
	if err == nil && passphraseFile != "" {
		passphrase, err = prompt.Passphrase(cmd.Context(), passphraseFile)
	}
	if err != nil {
		return nil, err
	}
	key, err := keyring.ParseSecret(secret, passphrase, index)
	if err != nil {
		return nil, err
	}
	if other, valid := keyring.AsWritten(secret, passphrase, index); valid && other != key.Account() {
		kit.Note(cmd, "note: the words are taken in the order of their numbers. In the order written they make another account, %v: "+
			"for that one, put them on one line with no numbers", other)
	}
	return key, nil
}

// importPrivateKey needs the address, since one secret has an account of each kind.
func importPrivateKey(cmd *cobra.Command, file, address string) (*zbc.Key, error) {
	if _, err := keyring.ParsePrivateKey(address); err == nil {
		return nil, errors.New("--address takes the address: the private key is asked for, or read from --file")
	}
	account, err := zbc.ParseAccount(address)
	if err != nil {
		return nil, fmt.Errorf("--address: %w", err)
	}
	switch {
	case account.IsZBC():
		return nil, errors.New("--address is for an Ethereum or Bitcoin key: leave it out for a ZBC one")
	case account.Type() == zbc.TypeBitcoinP2SH:
		return nil, errors.New("an address that starts with 3 names a script, and cannot sign: give the key's 1… or bc1q… address")
	}
	text, err := prompt.Paragraph(cmd.Context(), file, "Private key", func(line string) bool {
		_, err := keyring.ParsePrivateKey(line)
		return err == nil
	})
	if err != nil {
		return nil, err
	}
	secret, err := keyring.ParsePrivateKey(text)
	if err != nil {
		return nil, err
	}
	return zbc.KeyOf(account, secret)
}

// addKey checks the name before it asks for anything.
func addKey(cmd *cobra.Command, name string, obtain func() (*zbc.Key, error)) (keyring.Entry, error) {
	ring, err := kit.OpenKeyring(cmd)
	if err == nil {
		err = ring.CheckFree(name)
	}
	if err != nil {
		return keyring.Entry{}, err
	}
	key, err := obtain()
	if err != nil {
		return keyring.Entry{}, err
	}
	password, err := prompt.NewPassword(cmd.Context(), kit.StringFlag(cmd, "password-file"))
	if err != nil {
		return keyring.Entry{}, err
	}
	return ring.Add(name, key, password)
}

func keyText(entry keyring.Entry) string {
	return kit.Table{{"Key", entry.Name}, {"Account", entry.Account}, {"File", entry.Path}}.String()
}

func keyListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the stored keys", Example: "  parlor key list", Args: kit.Takes(0, 0)}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ring, err := kit.OpenKeyring(cmd)
		if err != nil {
			return err
		}
		names, err := ring.Names()
		if err != nil {
			return err
		}
		entries, rows := []keyring.Entry{}, kit.Table{{"NAME", "ACCOUNT"}}
		for _, name := range names {
			entry, err := ring.Find(name)
			if err != nil {
				kit.Note(cmd, "warning: %v", err)
				continue
			}
			entries, rows = append(entries, entry), append(rows, []any{entry.Name, entry.Account})
		}
		if len(entries) == 0 {
			return kit.Emit(cmd, entries, fmt.Sprintf("There are no keys. Make one with: %s new NAME", cmd.Parent().CommandPath()))
		}
		return kit.Emit(cmd, entries, rows.String())
	}
	return kit.With(cmd, kit.HomeFlag, kit.JSONFlag)
}
