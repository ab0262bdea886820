package zbc

import "fmt"

// reader takes fields off the front of data. After its first error it returns
// zeros, so a decoder checks once, at its end.
type reader struct {
	data []byte
	err  error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	r.data = nil
}

func (r *reader) take(size uint32, field string) []byte {
	if uint64(size) > uint64(len(r.data)) {
		r.fail("it ends within the %s", field)
		return nil
	}
	taken := r.data[:size:size]
	r.data = r.data[size:]
	return taken
}

func (r *reader) rest() []byte { return r.take(uint32(len(r.data)), "") }

func (r *reader) integer(size uint32, field string) uint64 {
	var word [8]byte
	copy(word[:], r.take(size, field))
	return le.Uint64(word[:])
}

func (r *reader) u8(field string) uint8   { return uint8(r.integer(1, field)) }
func (r *reader) u16(field string) uint16 { return uint16(r.integer(2, field)) }
func (r *reader) u32(field string) uint32 { return uint32(r.integer(4, field)) }
func (r *reader) u64(field string) uint64 { return r.integer(8, field) }

func (r *reader) amount(field string) Amount {
	amount := Amount(r.u64(field))
	if amount > MaxAmount {
		r.fail("the %s is negative", field)
	}
	return amount
}

// account returns the zero Account for the type that means none.
func (r *reader) account(field string) Account {
	kind := AccountType(r.u32(field))
	if kind == typeNone {
		return Account{}
	}
	if kind.payloadSize() == 0 {
		r.fail("the %s has unknown account type %d", field, kind)
	}
	return newAccount(kind, r.take(uint32(kind.payloadSize()), field))
}
