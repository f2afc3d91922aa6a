#include <array>

#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {

std::span<const VerbEntry> verbs() {
  constexpr std::string_view march = "Army-1 moves to <territory>";
  constexpr std::string_view transport = "Fleet-1 transports Army-1 to <territory>";
  constexpr std::string_view retreat = "Army-1 retreats to <territory> if beaten";
  static constexpr auto table = std::to_array<VerbEntry>({
      {Verb::move, march,
       "move, march, go, head, advance, proceed, travel, cross, enter, return, relocate, redeploy, deploy, "
       "push, shift, occupy, reposition, press on, continue on, walk, set out/off, move/march/head out/off, "
       "cross over, make its/their way, make for, =mv"},
      {Verb::attack, "Army-1 attacks <territory>",
       "attack, invade, go on the attack/offensive, assault, storm, strike, hit, raid, engage, seize, "
       "capture, charge, march/advance/move/descend/fall on/upon/against, launch/make/mount a/an/its "
       "attack/assault/invasion, launch/make/mount a/an amphibious attack/assault/invasion/landing, =atk, "
       "=att, =attk"},
      {Verb::sail, "Fleet-1 moves to <sea>", "sail, set sail, set a/ course, row, cruise, put to sea"},
      {Verb::carry, transport, "transport, carry, ferry, ship, convoy, convey, deliver, lift, sealift"},
      {Verb::land, transport, "land, disembark, unload, drop off, put ashore, make a landing"},
      {Verb::board, transport, "board, embark, load, take ship/aboard, take on board"},
      {Verb::send, march, "send, dispatch, despatch, transfer, bring"},
      {Verb::take, "Army-1 attacks <territory>", "take"},
      {Verb::conquer, "Army-1 subjugates <territory>", "conquer, annex"},
      {Verb::hold, "Army-1 holds",
       "hold, keep still, sit this one/turn out, hold its/their current/present position/positions, "
       "stay/remain encamped/camped, =garrisons, stay, remain, wait, rest, sit, stand, defend, guard, "
       "protect, halt, camp, encamp, idle, pass, "
       "anchor, patrol, do nothing, take no action, hold/stand/stay/sit "
       "fast/firm/still/tight/put/pat/steady, "
       "hold/stand/keep/maintain its/their/his/the/ ground/position/positions/station, stand by/down/guard, "
       "hold the line/fort, stay/remain idle/stationary, make camp, drop anchor, ride/lie at anchor"},
      {Verb::besiege, "Army-1 besieges <territory>",
       "besiege, siege, subjugate, subdue, pacify, invest, beleaguer, lay siege, "
       "continue/maintain/press/begin/start/resume/conduct/attempt/open/renew the/its/their/his/a/ "
       "siege/subjugation, keep up the/its siege/subjugation, carry/press on with/ the/its "
       "siege/subjugation, continue with the/its siege/subjugation, make a subjugation attempt, "
       "=subjugation"},
      {Verb::support, "Army-1 besieges <territory> in support of <faction>", "support, assist, help, aid"},
      {Verb::fortify, "Army-1 fortifies with 2 CU",
       "fortify, entrench, strengthen, improve, upgrade, build up"},
      {Verb::convert, "Army-1 converts 2 CU into fortifications", "convert, =turns, sacrifice"},
      {Verb::recruit, "Army-1 recruits 1 CU", "recruit, take on recruits, enlist, conscript, draft"},
      {Verb::merge, "Army-2 merges with Army-1",
       "merge, join, combine, unite, amalgamate, consolidate, fold, join/link/meet up, join forces, rejoin"},
      {Verb::absorb, "Army-1 picks up the garrison",
       "absorb, pick up, collect, gather up/, take in/over/up, incorporate"},
      {Verb::command, "Army-2 merges with Army-1 and takes command",
       "take/assume/keep/retain over/the/ command, take charge, lead, command, =in command/charge"},
      {Verb::split, "Fleet-1 splits off 2 CU", "split off/, detach, divide, separate, hive off"},
      {Verb::evade, "Fleet-1 evades", "evade, avoid battle/combat/contact/action, dodge"},
      {Verb::retreat, retreat, "retreat, flee"},
      {Verb::withdraw, retreat, "withdraw, retire, fall/pull/drop back"},
      {Verb::let, "Let <faction>'s fleets pass", "let, allow, permit, grant"},
      {Verb::forbid, "Stop letting <faction>'s fleets pass",
       "stop/cease letting/allowing/permitting/granting, =no longer let/lets/allow/allows/permit/grant, "
       "deny, refuse"},
      {Verb::build, "Build 2 CU for Army-1",
       "build, buy, purchase, construct, erect, dedicate, consecrate, put up, acquire, equip, commission"},
      {Verb::raise, "Raise an army of 5 CU in <territory>",
       "raise, levy, muster, add, create, form, train, start, establish, get"},
      {Verb::reinforce, "Reinforce Army-1 with 2 CU", "reinforce, top up, increase, enlarge, expand"},
      {Verb::hire, "Hire 2 pirates in <sea>", "hire, employ"},
      {Verb::stage, "Hold games in <territory>",
       "stage, host, celebrate, throw, put on, sponsor, organise, organize"},
      {Verb::spend, "Build a temple", "spend, pay for, fund"},
      {Verb::use, "Play <card> on <target>", "use"},
      {Verb::disband, "Disband 1 CU from Fleet-1",
       "disband, dismiss, demobilise, demobilize, pay off, scrap, scuttle, decommission, dissolve, lay off"},
      {Verb::reduce, "Disband 1 CU from Fleet-1", "reduce, cut"},
      {Verb::repick, "Army-1 re-picks 4 Legions and 2 Cavalry",
       "repick, =re pick/picks/select/selects, pick, choose, select, re select, consist of, comprise, field, "
       "reorganise, reorganize, refit, =composed of, =made up of"},
      {Verb::ally, "Ally with <faction>", "ally, align, side"},
      {Verb::renew, "Ally with <faction>",
       "renew, continue, maintain, make, sign, propose, offer, declare, extend, seek, conclude, forge"},
      {Verb::renounce, "End the alliance with <faction>",
       "renounce, end, break off/, terminate, revoke, cancel, abandon, rescind, stop, lapse"},
      {Verb::give, "Give 2 RP to <faction>", "give, lend, pay, gift, donate, hand over/"},
      {Verb::play, "Play <card> on <target>", "play, cast, invoke, unleash, inflict, activate"},
      {Verb::discard, "Discard <card>", "discard, throw away/out, dump, ditch, bin, get rid of, toss"},
      {Verb::drop, "u3 loses Unreliable", "drop, lose, shed, remove, give up"},
      {Verb::roll, "Roll the battle at <place> now",
       "roll, autoresolve, auto resolve, dice off/out, roll off/out"},
      {Verb::settle, "Roll the battle at <place> now", "resolve, settle, decide"},
      {Verb::keep, "u3 keeps the new honour", "keep, retain, stick with"},
      {Verb::quit, "I quit the campaign", "quit, resign, drop/bow out, leave the campaign/game"},
      {Verb::serve, "I stay on as a vassal", "serve, submit, become, stay/play/carry on"},
      {Verb::confirm, "Confirm the result at <place>", "confirm, ratify"},
      {Verb::accept, "Confirm the result at <place>",
       "accept, agree, approve, =is/looks correct/right/accurate/fine/good"},
      {Verb::uphold, "Uphold the result at <place>", "uphold, =upheld"},
      {Verb::put, "Put off the battle at <place>", "put, place"},
      {Verb::put_off, "Put off the battle at <place>",
       "put off/back, postpone, delay, defer, hold over, push back"},
      {Verb::concede, "I concede the battle at <place>", "concede defeat/, forfeit"},
      {Verb::stand_in, "<faction> stands in for me at <place>",
       "sub, play/take my/our side, fill in, stand in for, =stands/standing in at"},
      {Verb::fight, "<faction> stands in for me at <place>", "fight"},
      {Verb::reclaim, "I will fight the battle at <place> myself", "take back, reclaim"},
      {Verb::appoint, "Name <faction> as my stand-in at <place>", "appoint, nominate, name, designate"},
      {Verb::judge, "Appoint <faction> as deputy for <place>", "rule, judge, adjudicate, arbitrate"},
      {Verb::nothing, "No orders",
       "=no/nil orders/order/moves/actions/builds/purchases, =nothing, =nothing to do/order, =i/we pass, "
       "=have/has no orders, build/buy/order nothing, skip"},
      {Verb::cancel, "Cancel all orders",
       "cancel/clear/scrap/delete/withdraw all/ of/ my/our/ previous/earlier/ orders"},
      {Verb::needless, "No orders",
       "=no card/cards/discards, =play no "
       "card/cards, pay all/full/the/my/our/ upkeep/maintenance, save/bank/keep the rest/remainder"},
      {Verb::finished, "No orders", "=no other/more/further orders, =nothing else/more/further"},
  });
  return table;
}

}  // namespace cursus::map_campaign::reader
