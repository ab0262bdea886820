package shuffle

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

const (
	formatName    = "parlor-shuffle"
	formatVersion = 1
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// handFields is a Hand without its JSON methods.
type handFields Hand

// MarshalJSON writes the hand under the name and version of its format.
func (h Hand) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		header
		handFields
	}{header{formatName, formatVersion}, handFields(h)})
}

// UnmarshalJSON refuses any other format or version.
func (h *Hand) UnmarshalJSON(data []byte) error {
	var head header
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return err
	case head.Format != formatName:
		return fmt.Errorf("a hand's format is %q, not %.40q", formatName, head.Format)
	case head.Version != formatVersion:
		return fmt.Errorf("the hand has version %d, but only version %d can be read", head.Version, formatVersion)
	}
	*h = Hand{}
	return json.Unmarshal(data, (*handFields)(h))
}

// UnmarshalJSON keeps a missing seat or seed from being read as zero.
func (c *Contribution) UnmarshalJSON(data []byte) error {
	var given struct {
		Seat       *int         `json:"seat"`
		Name       string       `json:"name"`
		Commitment *common.Hash `json:"commitment"`
		Seed       *common.Hash `json:"seed"`
	}
	switch err := json.Unmarshal(data, &given); {
	case err != nil:
		return err
	case given.Seat == nil:
		return errors.New("a seed has no seat")
	case given.Seed == nil:
		return fmt.Errorf("the seed of %s is missing", owner(*given.Seat))
	}
	*c = Contribution{Seat: *given.Seat, Name: given.Name, Commitment: given.Commitment, Seed: *given.Seed}
	return nil
}

type openedFields struct {
	Place int          `json:"place"`
	Card  string       `json:"card"`
	Salt  *common.Hash `json:"salt"`
}

// MarshalJSON writes the opening as its card and salt.
func (o Opened) MarshalJSON() ([]byte, error) {
	if o.Opening.Card() == "" {
		return nil, fmt.Errorf("the opening at place %d holds no card", o.Place)
	}
	return json.Marshal(openedFields{o.Place, o.Opening.Card(), new(o.Opening.Salt())})
}

// UnmarshalJSON reads a place, a card and a salt.
func (o *Opened) UnmarshalJSON(data []byte) (err error) {
	var given openedFields
	if err := json.Unmarshal(data, &given); err != nil {
		return err
	}
	if given.Salt == nil {
		return fmt.Errorf("the opening at place %d has no salt", given.Place)
	}
	o.Place = given.Place
	o.Opening, err = NewOpening(*given.Salt, given.Card)
	return err
}
