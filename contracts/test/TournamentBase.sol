// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Games} from "../src/Moves.sol";
import {Tournament} from "../src/examples/Tournament.sol";
import {Base} from "./Base.sol";

abstract contract TournamentBase is Base {
    uint256 internal constant FEE = 1 ether;
    uint64 internal constant START_BY = 100;

    Tournament internal cup;
    Player[4] internal players;

    function usualTerms() internal pure returns (Tournament.Terms memory) {
        return Tournament.Terms({
            game: Games.TICTACTOE,
            params: "",
            size: 4,
            fee: FEE,
            startBy: START_BY,
            joinBlocks: 10,
            clock: CLOCK,
            keepAlives: 1,
            replays: 1
        });
    }

    /// @dev Deploys a tournament, which the first `count` players enter.
    function open(uint256 count) internal {
        setUpParlor();
        cup = new Tournament(usualTerms());
        for (uint32 i; i < players.length; i++) {
            players[i] = newPlayer(i);
            if (i < count) enter(players[i].addr);
        }
    }

    function enter(address entrant) internal {
        vm.prank(entrant);
        cup.enter{value: FEE}();
    }

    function withdraw(address entrant, address to) internal {
        vm.prank(entrant);
        cup.withdraw(to);
    }
}
