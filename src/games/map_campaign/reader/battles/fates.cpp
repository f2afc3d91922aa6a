#include "games/map_campaign/reader/battles/fates.hpp"

#include <array>

#include "cursus/text/phrasebook.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr auto fate_words = std::to_array<std::pair<Fate, std::string_view>>({
    {Fate::won,
     "enough/managed to win, w for, won, win, wins, victory, victorious, winner, winners, victor, victors, "
     "prevailed, triumphed, triumphs, "
     "triumph, triumphant, carried/carries/won/took the day, held/holds/hold/took/kept the field, "
     "master/masters of the field, came out on top, came first, "
     "edged/nicked/pinched/took/scraped/shaded/clinched it, scraped home, got/took the w, day/field is/was, "
     "squeaked it, chalk one up, one up, took/takes the honours/honors/spoils/laurels, has/have gained, "
     "belongs/belonged to, battle/game/day/it went/goes to, walked it, romped home, took the "
     "battle/game/match/win/victory, enough/managed to come out on top"},
    {Fate::beat,
     "def, beat, beats, beaten, defeated, defeats, routed, routs, crushed, thrashed, smashed, stuffed, "
     "hammered, battered, trounced, walloped, whipped, clobbered, slaughtered, massacred, annihilated, "
     "flattened, vanquished, bested, thumped, tonked, mullered, pasted, spanked, wrecked, rekt, smoked, "
     "tabled, steamrollered, steamrolled, murdered, owned, whupped, whooped, creamed, humbled, overcame, "
     "demolished, saw, seen off, saw off, wiped the floor with, walked all over, rolled over, drubbed, "
     "outplayed, outfought, outgeneralled, broken, repulsed, repelled, licked, gubbed, cast down, "
     "marmalised, obliterated, pulverised, mauled, dislodges, drove off, driven off, duffed, skelped, "
     "got/had the better of, did for, overthrown, overthrew, scattered, shattered, stomped, whacked, bashed, "
     "kicked, bodied, trashed, dusted, schooled, got the beating of, sent packing, put to flight, saw "
     "them/him off, bt, sent"},
    {Fate::beaten,
     "lost/loses/lose to/against, conceded, surrendered, gave up, threw in the towel, came second, came off "
     "worse/worst, went down, defeat, a loss, loser, resigned, capitulated, took/take a/an/the l, l at/in, "
     "quit/quits/left the field, lose the battle/game, clock cleaned, took a massive/big/huge l, came a "
     "poor/close/distant second, gave it/them/him best"},
    {Fate::gave_way,
     "broke, fled, flee, flees, ran away, ran, legged it, withdrew, bottled it, collapsed, crumbled, limps, "
     "limped"},
    {Fate::lost, "lost, lose, loses, losing, lose the"},
    {Fate::losses,
     "losses, loss, losts, casualties, casualty, cas, suffered, cost, costing, for/with/at the loss/cost of, "
     "minus, rip, mourns, mourn, butcher 's bill, dropped, -0, i'm/we're/am/is/are/'s down/out, i/we am/are "
     "down/out"},
    {Fate::thrashing,
     "thrashing, hiding, beating, pasting, kicking, drubbing, hammering, walloping, spanking, mauling, "
     "licking, tonking, stuffing"},
    {Fate::drew,
     "draw, drawn, drew, tie, tied, stalemate, honours/honors even, honours/honors were/are even, nobody "
     "has/ won, no winner, no one won, neither side/ won, neither of us won, all square, dead heat, "
     "inconclusive, deadlock, indecisive, equality, standstill, without a/ winner"},
    {Fate::killed, "killed, slew, took out, wiped out, cut down, sank, destroyed"},
    {Fate::dead, "dead, gone, died, fell, slain, sunk, down, perished, eliminated, kia"},
    {Fate::unharmed,
     "no losses/loss/casualties, without a/any/ loss/losses/casualties/scratch, nil, none, nothing, zero, "
     "not a scratch, unscathed, no unit/units lost/destroyed, not a man/unit/stand"},
    {Fate::unreal,
     "concede, concedes, nearly, almost, sure, will, shall, 'll, i'll, we'll, he'll, they'll, you'll, i'd, "
     "we'd, he'd, going to, is/are/am/'s going to, gonna, should, could, would, expect, hope, hoping, "
     "deserved to, claims, want, wants, need, needs, to win/lose/beat/draw, usually, always, concede defeat, "
     "looked, looking, chance, odds, can, may, might, whoever, yet, so far, thought, must, let, telling, "
     "better win, has/have to, ought to, ought"},
    {Fate::other_game,
     "friendly, practice, rehearsal, playtest, tournament, rematch, solo, last/previous "
     "year/spring/summer/fall/autumn/winter/campaign/time/season, test/trial game, dry run, last "
     "two/three/four/few times"},
});

const text::Phrasebook& fates() {
  static const text::Phrasebook book = [] {
    text::Phrasebook all;
    for (const auto& [fate, patterns] : fate_words) {
      for (const std::string& phrase : text::phrases_of(patterns))
        all.add(phrase, {static_cast<int>(fate), 0});
    }
    return all;
  }();
  return book;
}

}  // namespace

Phrase fate_at(Items items) {
  Phrase found;
  std::string phrase;
  for (std::size_t at = 0; at < items.size() && items[at].is(Item::Kind::word); ++at) {
    phrase += items[at].word().text;
    const std::vector<text::Sense>* senses = fates().find(phrase);
    if (senses == nullptr) break;
    if (!senses->empty()) found = {static_cast<Fate>(senses->front().term), at + 1};
    phrase += ' ';
  }
  return found;
}

bool tells_a_fate(Items items) {
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Fate fate = fate_at(items.subspan(at)).fate;
    if (fate != Fate::none && fate < Fate::unreal) return true;
  }
  return false;
}

}  // namespace cursus::map_campaign::reader
