package files

import (
	"encoding/json"
	"fmt"
	"strings"
)

// maxJSON is the largest JSON file that ReadJSON takes.
const maxJSON = 4 << 20

// ReadJSON reads a file that has a "version" field, which must be this one. An
// unknown field is an error, since it is most often a mistyped one.
func ReadJSON(path string, version int, value any) error {
	text, err := ReadText(path, maxJSON)
	if err != nil {
		return err
	}
	var stamp struct{ Version int }
	if err := json.Unmarshal([]byte(text), &stamp); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	if stamp.Version != version {
		return fmt.Errorf("%s has version %d, and this program reads version %d", path, stamp.Version, version)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return fmt.Errorf("%s is damaged, or is another kind of file: %w", path, err)
	}
	return nil
}

// CreateJSON is Create for a value.
func CreateJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return Create(path, append(data, '\n'))
}
