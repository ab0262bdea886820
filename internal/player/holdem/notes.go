package holdem

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/internal/base/files"
)

const (
	notesVersion = 1
	// notesLife is how long a file is kept after its last note. Only a node could say
	// that the game has ended, and one that lied would have the seat forget a hand.
	notesLife = 90 * 24 * time.Hour
)

// notes is a folder with a file for each seat at a table with no dealer. The seat's key there names
// it, since a node that changes the key gets no share.
type notes string

type noteFile struct {
	Version int                    `json:"version"`
	Decks   map[uint32]holdem.Note `json:"decks"`
}

func (n notes) path(key common.Hash) string { return filepath.Join(string(n), key.Hex()[2:]+".json") }

// read gives the notes by the deck's number.
func (n notes) read(key common.Hash) (map[uint32]holdem.Note, error) {
	var file noteFile
	if err := files.ReadJSON(n.path(key), notesVersion, &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the notes of this table's decks; delete the file to play on without them: %w", err)
	}
	if file.Decks == nil {
		file.Decks = map[uint32]holdem.Note{}
	}
	return file.Decks, nil
}

// add must come before the move is signed. It loses nothing that another program has noted meanwhile.
func (n notes) add(key common.Hash, deck uint32, note holdem.Note) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot keep a note of the deck, so nothing was sent: %w", err)
		}
	}()
	if err := os.MkdirAll(string(n), 0o700); err != nil {
		return err
	}
	lock := flock.New(string(n), flock.SetFlag(os.O_RDONLY))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	decks, err := n.read(key)
	if err != nil {
		return err
	}
	if len(decks) == 0 {
		n.removeOld()
	}
	if old, known := decks[deck]; known {
		note.Board, note.Exposed = max(note.Board, old.Board), note.Exposed || old.Exposed || old.Deck != note.Deck
	}
	decks[deck] = note
	data, err := json.Marshal(noteFile{notesVersion, decks})
	if err != nil {
		return err
	}
	return files.Replace(n.path(key), data)
}

// removeOld leaves what it cannot remove for the next table, since that must not cost a hand.
func (n notes) removeOld() {
	entries, _ := os.ReadDir(string(n))
	for _, entry := range entries {
		path := n.path(common.HexToHash(strings.TrimSuffix(entry.Name(), ".json")))
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > notesLife {
			_ = os.Remove(path)
		}
	}
}
