// SPDX-License-Identifier: MIT
//
// The code at EIP-2935's address. It answers as Ethereum's does: given a block's
// number, one of the last 8,191, it returns that block's hash, and else it reverts.
//
// Ethereum's stores a hash in every block, which costs an archive kilobytes of trie
// nodes. This one leaves the last 256 to BLOCKHASH, and at every 256th block saves
// them as a page: the code of a new account, after a STOP. Its storage:
//   0 to 8190       the hashes that Ethereum's code stored under version 1
//   8191 to 8222    the addresses of the last 32 pages
object "BlockHistory" {
    code {
        // go-ethereum calls from this address at the start of every block.
        if eq(caller(), 0xfffffffffffffffffffffffffffffffffffffffe) {
            if iszero(mod(number(), 256)) { savePage(sub(number(), 256)) }
            stop()
        }
        let wanted := calldataload(0)
        let age := sub(number(), wanted)
        if or(xor(calldatasize(), 32), or(iszero(lt(wanted, number())), gt(age, 8191))) { revert(0, 0) }

        switch gt(age, 256)
        case 0 { mstore(0, blockhash(wanted)) }
        default {
            switch sload(pageSlot(wanted))
            case 0 { mstore(0, sload(mod(wanted, 8191))) }
            default { extcodecopy(sload(pageSlot(wanted)), 0, add(1, mul(32, mod(wanted, 256))), 32) }
        }
        return(0, 32)

        function pageSlot(block) -> slot { slot := add(8191, mod(div(block, 256), 32)) }

        function savePage(first) {
            // Ten bytes that return the 8,193 after them, and the STOP.
            mstore(0, 0x61200180600a5f395ff300)
            for { let i := 0 } lt(i, 256) { i := add(i, 1) } { mstore(add(32, mul(32, i)), blockhash(add(first, i))) }
            sstore(pageSlot(first), create(0, 21, add(11, 8192)))
        }
    }
}
