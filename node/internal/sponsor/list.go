package sponsor

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/zbc"
)

const maxListSize = 16 << 20

// list is the accounts in a file, which a dapp may change while the node runs.
type list struct {
	path     string // empty to let in everybody
	read     os.FileInfo
	accounts map[zbc.Account]bool
	fault    error // of the file as it was read
	logged   string
}

// refresh reads the file if it has changed. It has an account on each line, and a # begins a comment.
func (l *list) refresh() error {
	if l.path == "" {
		return nil
	}
	info, err := os.Stat(l.path)
	if err != nil {
		return err
	}
	if l.read == nil || !os.SameFile(info, l.read) || info.Size() != l.read.Size() || !info.ModTime().Equal(l.read.ModTime()) {
		l.read = info
		l.accounts, l.fault = readAccounts(l.path)
	}
	return l.fault
}

func readAccounts(path string) (map[zbc.Account]bool, error) {
	text, err := files.ReadText(path, maxListSize)
	if err != nil {
		return nil, err
	}
	accounts := map[zbc.Account]bool{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) == "" {
			continue
		}
		account, err := zbc.ParseAccount(line)
		if err == nil && !account.CanSign() {
			err = errors.New("that type of account cannot sign native transactions")
		}
		if err != nil {
			return nil, fmt.Errorf("line %d of %s: %w", i+1, path, err)
		}
		accounts[account] = true
	}
	return accounts, nil
}

// check lets nobody in while the file cannot be read. Its errors are for players, and so say nothing of the file.
func (l *list) check(account zbc.Account, log *slog.Logger) error {
	err := l.refresh()
	if complaint := fmt.Sprint(err); complaint != l.logged {
		if l.logged = complaint; err != nil {
			log.Error("the sponsor pays for nobody until its list of accounts can be read", "err", err)
		}
	}
	switch {
	case err != nil:
		return errors.New("it cannot read its list of accounts")
	case l.path != "" && !l.accounts[account]:
		return errors.New("this account is not on its list")
	}
	return nil
}
