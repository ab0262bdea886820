package home

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/parlor-chain/parlor/internal/base/files"
)

// NothingSigned is the LastSignedFile of a new node.
const NothingSigned = `{"height": "0", "round": 0, "step": 0}` + "\n"

// Signed is CometBFT's record of the last thing that a validator signed.
type Signed struct {
	Height    int64  `json:"height,string"`
	Round     int32  `json:"round"`
	Step      int8   `json:"step"`
	Signature string `json:"signature,omitempty"`
	SignBytes string `json:"signbytes,omitempty"`
}

// LastSigned reads LastSignedFile, and gives its text too.
func (h Home) LastSigned() (record Signed, text string, err error) {
	path := h.Path(LastSignedFile)
	text, err = files.ReadText(path, 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return record, "", fmt.Errorf("%s is missing, and without it a validator could sign twice: see parlor restore --help", path)
	} else if err != nil {
		return record, "", err
	}
	if record, err = parseSigned(text); err != nil {
		return record, "", fmt.Errorf("%s is damaged: %w", path, err)
	}
	return record, text, nil
}

// parseSigned is stricter than CometBFT, which would take a missing or mistyped
// height for 0, and sign every height again.
func parseSigned(text string) (Signed, error) {
	record := Signed{Height: -1, Round: -1, Step: -1}
	err := files.DecodeJSON(text, &record)
	if err == nil && (record.Height < 0 || record.Round < 0 || record.Step < 0) {
		err = errors.New("its height, round or step is missing or negative")
	}
	return record, err
}
