// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {APPS} from "../src/IApps.sol";
import {Moves} from "../src/Moves.sol";
import {Tournament} from "../src/examples/Tournament.sol";
import {TournamentBase} from "./TournamentBase.sol";

/// @dev Players 0 and 1 meet in match 2, and players 2 and 3 in match 3.
contract TournamentPlayTest is TournamentBase {
    function setUp() public {
        open(4);
        cup.start();
    }

    function appOf(uint256 number) private view returns (uint64 app) {
        (app,,,,) = cup.matches(number);
    }

    function joinBy(uint256 number) private view returns (uint64 last) {
        (, last,,,) = cup.matches(number);
    }

    function settlesFor(uint256 number, address want) private {
        cup.settle(number);
        (,,, bool decided, address winner) = cup.matches(number);
        vm.assertTrue(decided);
        vm.assertEq(winner, want);
    }

    function isUndecided(uint256 number) private {
        vm.expectRevert(abi.encodeWithSelector(Tournament.Undecided.selector, number));
        cup.settle(number);
    }

    function win(uint256 number, uint256 winner, uint256 loser) private {
        beat(appOf(number), players[winner], players[loser]);
        settlesFor(number, players[winner].addr);
    }

    function takesThePrize(address champion) private {
        withdraw(champion, champion);
        vm.assertEq(champion.balance, 100 ether + 3 * FEE);
        vm.assertEq(address(cup).balance, 0);
    }

    function test_TheChampionTakesEveryFee() public {
        win(3, 2, 3);
        vm.assertEq(appOf(1), 0);
        win(2, 1, 0);
        uint64 app = appOf(1);
        seat(app, players[1], players[2]);
        advanceBlocks(2);
        (Player memory first, Player memory second) = inOrder(app, players[1], players[2]);
        winTictactoe(app, first, second);
        settlesFor(1, first.addr);
        takesThePrize(first.addr);
    }

    function test_OnlyAMatchInPlayIsSettled() public {
        win(2, 0, 1);
        uint8[5] memory numbers = [0, 1, 2, 4, 8];
        for (uint256 i; i < numbers.length; i++) {
            vm.expectPartialRevert(Tournament.NotInPlay.selector);
            cup.settle(numbers[i]);
        }
    }

    function test_ADrawIsReplayed() public {
        agreeDraw(appOf(2), players[0], players[1]);
        cup.settle(2);
        vm.assertEq(appOf(2), 3);
        vm.assertEq(joinBy(2), vm.getBlockNumber() + 10);
        win(2, 1, 0);
    }

    function test_TheLastDrawGoesToWhoMovedSecond() public {
        agreeDraw(appOf(2), players[0], players[1]);
        cup.settle(2);
        agreeDraw(appOf(2), players[0], players[1]);
        (, Player memory second) = inOrder(appOf(2), players[0], players[1]);
        settlesFor(2, second.addr);
    }

    function test_ANoShowLoses() public {
        join(appOf(2), players[1]);
        advanceTo(joinBy(2));
        isUndecided(2);
        advanceBlocks(1);
        settlesFor(2, players[1].addr);
    }

    function test_AGameCountsOnlyIfItStartedInTime() public {
        join(appOf(2), players[1]);
        advanceTo(joinBy(2));
        beat(appOf(3), players[2], players[3]);
        advanceBlocks(1);
        join(appOf(2), players[0]);
        resign(appOf(2), players[1]);
        settlesFor(2, players[1].addr);
        settlesFor(3, players[2].addr);
    }

    function test_TwoNoShowsGiveAByeWhicheverIsSettledFirst() public {
        beat(appOf(2), players[0], players[1]);
        advanceTo(joinBy(3) + 1);
        uint256 snapshot = vm.snapshotState();
        for (uint256 number = 2; number <= 3; number++) {
            vm.revertToState(snapshot);
            cup.settle(number);
            cup.settle(number ^ 1);
            takesThePrize(players[0].addr);
        }
    }

    function test_WithNoChampionEveryFeeGoesBack() public {
        advanceTo(joinBy(2) + 1);
        settlesFor(2, address(0));
        settlesFor(3, address(0));
        for (uint256 i; i < players.length; i++) {
            withdraw(players[i].addr, players[i].addr);
            vm.assertEq(players[i].addr.balance, 100 ether);
        }
        vm.assertEq(address(cup).balance, 0);
    }

    function test_AnAbandonedGameGoesAgainstTheSeatOnTheClock() public {
        uint64 app = appOf(2);
        seat(app, players[0], players[1]);
        isUndecided(2);
        advanceBlocks(2);
        (Player memory first,) = inOrder(app, players[0], players[1]);
        vm.prank(first.addr);
        APPS.appMove(app, Moves.place(4));
        advanceBlocks(CLOCK);
        isUndecided(2);
        advanceBlocks(1);
        settlesFor(2, first.addr);
    }

    function test_AClaimedTimeoutWinsEvenAfterUnlinking() public {
        uint64 app = appOf(2);
        seat(app, players[0], players[1]);
        advanceBlocks(CLOCK + 1);
        (, Player memory second) = inOrder(app, players[0], players[1]);
        vm.prank(second.addr);
        APPS.claimAppTimeout(app);
        vm.prank(second.addr);
        APPS.unlink(second.addr);
        settlesFor(2, second.addr);
        settlesFor(3, address(0));
        takesThePrize(second.addr);
    }
}
