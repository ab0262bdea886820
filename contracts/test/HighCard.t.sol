// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {APPS, IApps} from "../src/IApps.sol";
import {HighCard} from "../src/examples/HighCard.sol";
import {Payments} from "../src/examples/Payments.sol";
import {PARLOR_CHEATS} from "../src/testing/ParlorCheats.sol";
import {Base, Reenterer} from "./Base.sol";

contract HighCardTest is Base {
    address[3] private parties = [address(0xd00001), address(0xa00001), address(0xb00001)];
    bytes32[] private seeds = [bytes32("house"), "apple", "pear"];
    bytes32[] private deck;
    bytes private first;
    bytes private second;
    bytes private order;
    HighCard private game;

    function setUp() public {
        setUpParlor();
        (, order) = APPS.shuffleOrder(IApps.ShuffleScheme.Parlor, seeds, 52);
    }

    /// @dev Knowing every seed, the test can stack the deck.
    function deal(string memory firstCard, string memory secondCard, uint256 players, uint256 reveals) private {
        (first, second) = (opening(firstCard), opening(secondCard));
        deck = new bytes32[](52);
        for (uint256 i; i < 52; i++) {
            deck[uint8(order[i]) - 1] = keccak256(i == 0 ? first : i == 1 ? second : abi.encode(i));
        }
        vm.deal(parties[0], 2 ether);
        vm.prank(parties[0]);
        game = new HighCard{value: 2 ether}(deck, commitment(0), CLOCK);
        for (uint256 i = 1; i <= players; i++) {
            join(parties[i], commitment(i), 1 ether);
        }
        for (uint256 i; i < reveals; i++) {
            reveal(i, seeds[i]);
        }
    }

    function opening(string memory card) private view returns (bytes memory) {
        return abi.encodePacked(keccak256(abi.encode(card, seeds)), uint8(0), card);
    }

    function commitment(uint256 party) private view returns (bytes32) {
        return keccak256(abi.encodePacked(seeds[party]));
    }

    function join(address player, bytes32 committed, uint256 amount) private {
        vm.deal(player, amount);
        vm.prank(player);
        game.join{value: amount}(committed);
    }

    function reveal(uint256 party, bytes32 seed) private {
        vm.prank(parties[party]);
        game.reveal(seed);
    }

    /// @dev No draw is due, so the blocks can be skipped.
    function timeOut() private {
        PARLOR_CHEATS.roll(game.deadline());
        vm.expectPartialRevert(HighCard.NotTimedOut.selector);
        game.timeOut();
        PARLOR_CHEATS.roll(game.deadline() + 1);
        game.timeOut();
    }

    /// @dev In whole coins, the dealer first. Nothing may be left behind.
    function pays(uint8[3] memory coins) private {
        vm.expectPartialRevert(HighCard.WrongPhase.selector);
        game.timeOut();
        for (uint256 i; i < 3; i++) {
            vm.deal(parties[i], 0);
            if (coins[i] == 0) vm.expectRevert(Payments.NothingOwed.selector);
            vm.prank(parties[i]);
            game.withdraw(parties[i]);
            vm.assertEq(parties[i].balance, coins[i] * uint256(1 ether));
        }
        vm.assertEq(address(game).balance, 0);
    }

    function test_TheHigherRankWins() public {
        deal("As", "Kh", 2, 3);
        vm.expectEmit(address(game));
        emit HighCard.Dealt("As", "Kh");
        game.open(deck, first, second);
        pays([2, 2, 0]);
        deal("9c", "Td", 2, 3);
        game.open(deck, first, second);
        pays([2, 0, 2]);
    }

    function test_EqualRanksGetTheirStakesBack() public {
        deal("2s", "2h", 2, 3);
        game.open(deck, first, second);
        pays([2, 1, 1]);
    }

    function test_EveryPhaseCanBeTimedOut() public {
        // Players, reveals, and then what the dealer and each player get.
        uint8[5][6] memory cases =
            [[0, 0, 2, 0, 0], [1, 0, 2, 1, 0], [2, 0, 0, 2, 2], [2, 1, 2, 1, 1], [2, 2, 2, 2, 0], [2, 3, 0, 2, 2]];
        for (uint256 i; i < cases.length; i++) {
            deal("2s", "Ah", cases[i][0], cases[i][1]);
            timeOut();
            pays([cases[i][2], cases[i][3], cases[i][4]]);
        }
    }

    function test_AFalseOpeningIsRefused() public {
        deal("2s", "Ah", 2, 3);
        string memory failure = "the opening at place 1 does not hash to that place of the final deck";
        vm.expectRevert(abi.encodeWithSelector(HighCard.FalseHand.selector, failure));
        game.open(deck, second, first);
        vm.expectPartialRevert(IApps.BadHand.selector);
        game.open(deck, abi.encodePacked(first, uint8(2)), second);
        (deck[0], deck[1]) = (deck[1], deck[0]);
        vm.expectRevert(HighCard.WrongDeck.selector);
        game.open(deck, first, second);
    }

    function test_ADealerWhoseDeckHidesNoCardLosesItsBond() public {
        deal("As", "Zz", 2, 3);
        vm.expectRevert(abi.encodeWithSelector(HighCard.FalseHand.selector, "the opening at place 2 holds no card"));
        game.open(deck, first, second);
        timeOut();
        pays([0, 2, 2]);
    }

    function test_BadJoinsAndRevealsAreRefused() public {
        deal("As", "Kh", 1, 0);
        vm.expectRevert(HighCard.CopiedCommitment.selector);
        join(parties[2], commitment(0), 1 ether);
        vm.expectRevert(HighCard.AlreadyIn.selector);
        join(parties[1], commitment(2), 1 ether);
        vm.expectPartialRevert(HighCard.WrongStake.selector);
        join(parties[2], commitment(2), 2 ether);
        vm.expectPartialRevert(HighCard.WrongPhase.selector);
        reveal(0, seeds[0]);

        join(parties[2], commitment(2), 1 ether);
        vm.expectRevert(HighCard.NotAwaited.selector);
        reveal(1, seeds[1]);
        reveal(0, seeds[0]);
        vm.expectRevert(HighCard.WrongSeed.selector);
        reveal(2, seeds[1]);
        reveal(2, seeds[2]);
        vm.expectPartialRevert(HighCard.WrongPhase.selector);
        game.open(deck, first, second);
        timeOut();
        pays([2, 0, 2]);
    }

    function test_NobodyIsPaidTwice() public {
        Reenterer greedy = new Reenterer();
        parties[1] = address(greedy);
        deal("As", "Kh", 1, 0);
        timeOut();
        pays([2, 1, 0]);
        vm.assertTrue(!greedy.paidTwice());
    }
}
