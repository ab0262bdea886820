package precompile

import (
	gethabi "github.com/ethereum/go-ethereum/accounts/abi"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

// method is one function of IApps.
type method struct {
	run handler
	// scope is the least that the caller needs over the account it acts for.
	// With none, the handler has no actor, and takes any coins itself.
	scope zbc.Scope
	// native marks what a native Call may carry.
	native bool
	// paysAsItGoes marks a handler that reads only part of its calldata in a step.
	paysAsItGoes bool

	// From the ABI.
	inputs   gethabi.Arguments
	payable  bool
	namesApp bool
}

type handler func(*call, sol.Args) ([]byte, error)

const selectorSize = 4

var methods = map[[selectorSize]byte]*method{}

// methodOf finds the function that calldata calls, or nil.
func methodOf(data []byte) (selector [selectorSize]byte, m *method) {
	if copy(selector[:], data) < selectorSize {
		return selector, nil
	}
	return selector, methods[selector]
}

// The table is filled here because relay, being in it, also reads it.
func init() {
	const play, full = zbc.ScopePlay, zbc.ScopeFull
	table := map[string]*method{
		"createApp":          {run: (*call).createApp, scope: full, native: true},
		"createAppWithClock": {run: (*call).createAppWithClock, scope: full, native: true},
		"hostApp":            {run: (*call).hostApp, scope: full, native: true},
		"joinApp":            {run: onApp((*call).join), scope: full, native: true},
		"leaveApp":           {run: onApp((*call).leave), scope: full, native: true},
		"resignApp":          {run: onApp((*call).resign), scope: full, native: true},
		"appMove":            {run: silent((*call).appMove), scope: play, native: true},
		"appMoveAt":          {run: silent((*call).appMoveAt), scope: play, native: true},
		"claimAppTimeout":    {run: onApp((*call).claimTimeout), scope: play, native: true},
		"offerDraw":          {run: onApp((*call).offerDraw), scope: play, native: true},

		"link":        {run: silent((*call).link)},
		"unlink":      {run: silent((*call).unlink), native: true},
		"deposit":     {run: silent(func(c *call, args sol.Args) error { return c.deposit(args.Bytes(0)) })},
		"withdraw":    {run: silent((*call).withdraw), native: true},
		"withdrawAll": {run: (*call).withdrawAll, native: true},
		"transfer":    {run: silent((*call).transfer), scope: full, native: true},
		"fundPool":    {run: silent((*call).fundPool), scope: full, native: true},

		"fundBankroll":        {run: silent((*call).fundBankroll), scope: full, native: true},
		"withdrawBankroll":    {run: silent((*call).withdrawBankroll), scope: full, native: true},
		"publishCommitments":  {run: silent((*call).publishCommitments), scope: full, native: true},
		"withdrawCommitments": {run: silent((*call).withdrawCommitments), scope: full, native: true},

		"offerToDeal": {run: silent((*call).offerToDeal), scope: full, native: true},
		"acceptTable": {run: onApp((*call).acceptTable), scope: full, native: true},
		"getDealer":   {run: ofParty((*call).getDealer)},
		"getTable":    {run: (*call).getTable},

		"relay":   {run: silent((*call).relay), paysAsItGoes: true},
		"resolve": {run: silent((*call).resolve)},

		"accountOf":  {run: (*call).accountOf},
		"linkOf":     {run: (*call).linkOf},
		"linkNonce":  {run: ofAccount(func(r ledgerRecord) any { return r.linkNonce })},
		"balanceOf":  {run: ofAccount(func(r ledgerRecord) any { return r.balance })},
		"appPool":    {run: getter(func(c *call) any { return c.totals().pool })},
		"networkId":  {run: getter(func(c *call) any { return c.networkID() })},
		"moveBlocks": {run: getter(func(c *call) any { return c.totals().moveBlocks })},
		"appCount":   {run: getter(func(c *call) any { return c.totals().apps })},
		"due":        {run: getter(func(c *call) any { return c.due() })},
		"getApp":     {run: (*call).getApp},
		"resultOf":   {run: (*call).resultOf},
		"legalMoves": {run: (*call).legalMoves},

		"poolReserved":  {run: getter(func(c *call) any { return c.totals().reserved })},
		"minesNonce":    {run: ofAccount(func(r ledgerRecord) any { return r.minesNonce })},
		"getHouse":      {run: ofParty((*call).getHouse)},
		"commitmentsOf": {run: ofParty((*call).commitmentsOf)},
		"termsOf":       {run: ofParty((*call).termsOf)},
		"getMinesRound": {run: (*call).getMinesRound},
		"verifyMines":   {run: (*call).verifyMines},

		"shuffleOrder":  {run: (*call).shuffleOrder},
		"openCard":      {run: (*call).openCard},
		"verifyShuffle": {run: (*call).verifyShuffle},
	}
	for name, declared := range abi.Parsed().Methods {
		m := table[name]
		m.inputs, m.payable = declared.Inputs, declared.IsPayable()
		m.namesApp = len(m.inputs) > 0 && m.inputs[0].Name == "id"
		methods[[4]byte(declared.ID)] = m
	}
}

// silent adapts a handler that returns nothing.
func silent(run func(*call, sol.Args) error) handler {
	return func(c *call, args sol.Args) ([]byte, error) { return nil, run(c, args) }
}

// onApp adapts a handler whose only argument is the app.
func onApp(run func(*call) error) handler {
	return func(c *call, _ sol.Args) ([]byte, error) { return nil, run(c) }
}

func getter(get func(*call) any) handler {
	return func(c *call, _ sol.Args) ([]byte, error) { return sol.Encode(get(c)), nil }
}

func ofAccount(get func(ledgerRecord) any) handler {
	return ofParty(func(c *call, p party, _ sol.Args) ([]byte, error) { return sol.Encode(get(c.ledger(p))), nil })
}

// ofParty adapts a view whose first argument is an account.
func ofParty(view func(*call, party, sol.Args) ([]byte, error)) handler {
	return func(c *call, args sol.Args) ([]byte, error) {
		account, err := zbc.DecodeAccount(args.Bytes(0))
		if err != nil {
			return nil, errBadAccount.with(args.Bytes(0))
		}
		return view(c, partyOf(account), args)
	}
}
