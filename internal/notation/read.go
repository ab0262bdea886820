package notation

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parlor-chain/parlor/engines/checkers"
	"github.com/parlor-chain/parlor/engines/chess"
	"github.com/parlor-chain/parlor/engines/game"
)

// Read returns every game of a PGN or PDN file. A game that cannot be followed
// has its own Err; the error returned is for the file as a whole. Where the
// moves end a game, its Result is the board's, whatever the file claims.
func Read(r io.Reader) ([]Record, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the file is larger than %d MiB: split it", MaxSize>>20)
	}
	text, _, err := transform.String(encoding.BOMOverride(encoding.UTF8.NewDecoder()), string(data))
	if err != nil {
		return nil, err
	}
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("the file is not text: save it as UTF-8")
	}
	drafts, err := scan(strings.Map(simplify, strings.ReplaceAll(text, "…", "...")))
	if err != nil {
		return nil, err
	}
	if len(drafts) == 0 {
		return nil, errors.New("the file holds no game in PGN or PDN")
	}

	usual := usualGame(drafts)
	records := make([]Record, len(drafts))
	for i, d := range drafts {
		records[i] = d.record(i+1, usual)
	}
	return records, nil
}

// simplify leaves one kind of line end, space, dash and quote.
func simplify(r rune) rune {
	switch {
	case r == '\r', r == '\n':
		return '\n'
	case r == '–', r == '‑', r == '−':
		return '-'
	case r == '“', r == '”':
		return '"'
	case unicode.IsSpace(r), unicode.IsControl(r), r == '\uFEFF', r == '\u200B':
		return ' '
	}
	return r
}

// game tells which game a draft is, or returns nil if it gives no sign.
func (d draft) game() game.Game {
	switch {
	case len(d.words) > 0 && unicode.IsDigit(rune(d.words[0][0])):
		return checkers.Game
	case len(d.words) > 0:
		return chess.Game
	case Record{Tags: d.tags}.Tag("GameType") != "":
		return checkers.Game
	}
	return nil
}

// usualGame is what to take a game with no moves for.
func usualGame(drafts []draft) game.Game {
	for _, d := range drafts {
		if g := d.game(); g != nil {
			return g
		}
	}
	return chess.Game
}

func (d draft) record(number int, usual game.Game) Record {
	record := Record{Game: d.game(), Tags: d.tags, Result: d.result}
	if record.Game == nil {
		record.Game = usual
	}
	if err := record.follow(d); err != nil {
		record.Err = fmt.Errorf("game %d, %w", number, err)
	}
	return record
}

// follow fills in the moves and result. Its errors begin with their place.
func (r *Record) follow(d draft) error {
	if err := r.checkSetup(); err != nil {
		return fmt.Errorf("tags: %w", err)
	}
	board, err := newReplay(r.Game)
	if err != nil {
		return err
	}
	for _, word := range d.words {
		move, err := r.Game.Parse(board.match.Position, brief(word))
		if board.match.Over() {
			err = fmt.Errorf("the game is already over: %s", r.Game.Info().Endings[board.match.Result.Ending])
		} else if err == nil {
			err = board.play(move)
		}
		if err != nil {
			return fmt.Errorf("move %s %s: %w", board.number(), brief(word), err)
		}
		r.Moves = board.moves
	}
	if d.err != nil {
		return fmt.Errorf("before move %d: %w", len(r.Moves)/2+1, d.err)
	}

	tagged, _ := parseResult(r.Tag("Result"))
	if r.Result == Unfinished {
		r.Result = tagged
	} else if tagged != Unfinished && tagged != r.Result && !board.match.Over() {
		return fmt.Errorf("result: the tag says %s but the moves end with %s", tagged, r.Result)
	}
	r.Result = board.result(r.Result)
	return nil
}

// openingFEN matches the usual start of either game, which some programs spell out.
var openingFEN = regexp.MustCompile(`^(rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w( .*)?|` +
	`B:W(21-32|21,22,23,24,25,26,27,28,29,30,31,32):B(1-12|1,2,3,4,5,6,7,8,9,10,11,12)\.?)$`)

// englishDraughts is PDN's GameType for checkers.
const englishDraughts = "21"

// checkSetup refuses a game with other rules or another start.
func (r Record) checkSetup() error {
	fen, variant := r.Tag("FEN"), r.Tag("Variant")
	gameType, _, _ := strings.Cut(r.Tag("GameType"), ",")
	switch {
	case fen != "" && !openingFEN.MatchString(fen), fen == "" && r.Tag("SetUp") == "1":
		return errors.New("it starts from a set-up position (FEN), and games here start from the usual one")
	case r.Game == checkers.Game && gameType != "" && gameType != englishDraughts:
		return fmt.Errorf("GameType %s is not English draughts, which is %s", brief(gameType), englishDraughts)
	}
	switch strings.ToLower(variant) {
	case "", "?", "standard", "normal", "chess", "from position", "english", "american", "checkers":
		return nil
	}
	return fmt.Errorf("the variant %s is not played here", brief(variant))
}
