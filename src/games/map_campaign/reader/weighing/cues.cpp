#include "games/map_campaign/reader/weighing/cues.hpp"

#include <array>

#include "cursus/text/english.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// The patterns are those of text::phrases_of. The first word of each of `verbs` is inflected.
struct CueEntry {
  Cues cues;
  std::string_view verbs;
  std::string_view phrases;
};

constexpr auto cue_table = std::to_array<CueEntry>({
    {cue::move,
     "step, shuffle, trundle, nip, pop, hop, hurry, hasten, trot, ride, come, slide, swing, steer, wander, "
     "toddle, "
     "repair to, journey, displace, pass to/into/in, leave for, depart, park, station, pull back, fall back, "
     "withdraw to/into, retire to/into, make sail, weigh anchor, push on, carry on to/into, continue to/into",
     "off to, bound for, ->, onward to, mov, movement"},
    {cue::attack,
     "grab, smash, crush, sack, ravage, pillage, plunder, burn, overrun, nab, snatch, nick, pinch, smite, "
     "clobber, thump, bash, whack, hammer, pounce, swoop, pile into/in, wade into/in, tear into, lay waste, "
     "go for/after/at, have/take a go/crack/pop/bash/stab/swing/shot, try its/his/their/my/our luck, "
     "make/wage war, liberate, retake, punish, kick, chuck, hurl, steam into, get stuck in/into, assail",
     "to fire and sword, to the sword/torch, invasion, offensive, onslaught, war on/upon, inv"},
    {cue::take, "conquer, annex, claim, secure, take over", "conquest"},
    {cue::siege,
     "starve, knock on/at the door/gate/gates, batter, grind, finish off, finish the job, finish what, mop "
     "up, wear down, subj, "
     "tighten the noose/screw/screws, keep up the pressure, keep the pressure",
     "to heel, subjugation, sub, subs, subjug, siege, submission, sieges"},
    {cue::go_on,
     "carry on, keep going/on, keep at it, keep it up, press on, continue, persist, persevere, crack on, "
     "plug away, soldier on, plod on, stick at it, stay at it, finish, try again, resume, complete, "
     "have another go/try/crack/bash",
     "cont, another go/try/attempt, keep/keeps plugging/chipping/hammering/grinding away/, the good work"},
    {cue::hold,
     "tarry, abide, bide, linger, loiter, twiddle, dig in its/their heels, put its/their/his feet up, "
     "take a breather/rest/break, take it easy, keep watch, lie low, chill, hunker down, stop where, stop "
     "where it/he/they is/are, sit on its/his/their hands",
     "h, as it/they is/are, where it/he/they is/are, where it/he/they stand/stands, no move/movement"},
    {cue::recruit, "drum up, replenish, rebuild",
     "rec, recruitment, recruiting, new/more/fresh soldiers/recruits, some more men"},
    {cue::build,
     "beef up/, bulk up/, bolster, boost, top, lay down, splash out, invest in, treat myself/ourselves, "
     "fork/shell out, receive, gain, grow, strengthen, build up, enrol, launch, swell, bump, "
     "sign up, take on, pad out, flesh out, fill up, knock up, throw up, set up",
     "reinforcement, reinforcements, +, construction"},
    {cue::fortify, "dig in, wall up, shore up, improve the walls/defences", "earthworks"},
    {cue::merge, "team up, hook up, pool, fuse, attach", "merger"},
    {cue::absorb, "scoop up, swallow, sweep up", ""},
    {cue::carry, "", "by sea/ship/boat/fleet, aboard, on board, a lift, amphibious, c"},
    {cue::evade, "run away, keep clear, steer clear, slip away", "evasion"},
    {cue::disband, "axe, shed, trim, shrink, let go, sell off, lay up, pension off, demob, downsize", ""},
    {cue::ally, "stick with, stay/remain friends/allied, make friends, befriend, throw in with, reaffirm",
     "alliance, alliances, allies, allied, friendship, pact, treaty"},
    {cue::renounce, "break with, part ways, sever, dissolve the alliance, tear up", "done/finished with"},
    {cue::give, "slip, bung, wire, loan, bribe, grant", "tribute"},
    {cue::play, "slap, sic, visit, spring a/the/my, call down, let loose", ""},
    {cue::discard, "chuck out/away, junk, trash", ""},
    {cue::keep, "hang on to, hang/hold onto, hold on to, save, keep back, keep hold of, bank", ""},
    {cue::stronghold, "", "castle, citadel, wall, ramparts, bastion"},
    {cue::train, "", "train, siege engines/equipment/gear/kit/machines, catapults"},
    {cue::temple, "", "shrines, sanctuary"},
    {cue::games, "", "circus, circuses, festival"},
    {cue::new_army, "",
     "a/an/another/one army, new/fresh/another army, brand new army, a second/third/fourth/fifth army"},
    {cue::new_fleet, "", "a/another fleet, new/fresh fleet, a second/third fleet"},
    {cue::negation,
     "lift/raise the siege, sell, destroy, demolish, tear down, refuse to, decline to, fail to, avoid, cease",
     "away from, nto, nt, haven't, hasn't, wasn't, no need, no point, no way"},
    {cue::hedge, "pretend, threaten, prepare, plan to/on, intend, toy, ponder, mull, dither, debate, feint",
     "torn, not sure, can't/cannot decide, i wish, leaning, inclined, in two minds, likely, chance that, "
     "ready to, sleep on it, let you know, forgot to, in theory, it/that would be, it'd be"},
    {cue::condition, "",
     "conditional/contingent on/upon, write it like, once, whenever, provided, only when, as soon as, in the "
     "event, subject to, otherwise, "
     "depends, "
     "should he/they/it, so long as, but only"},
    {cue::alternative, "", "or, either, whichever, or not, maybe not, alternatively"},
    {cue::later, "",
     "in two/three/2/3 turns/years/seasons, in a turn/year/season, the turn/year/season after, some day, "
     "another time/day, not yet, at some point, in due course, down the line"},
    {cue::past, "", "was/were going to, had, did, used to, yesterday, already, went, took, last night"},
    {cue::reported, "claim that, reckon, tell him/them/everyone, ask him/them",
     "practice, look what, rumours, rumors, rumour, rumor, word is, apparently, says, said, told, heard, "
     "hear, guess, press to, "
     "according to, wrote, true that, for example, advises, advised, suggests, suggested"},
    {cue::asking, "", "what, why, how, who, which way/one/army/card, should i/we, shall i/we, query, whats"},
    {cue::vague, "",
     "garrisoning, half, at least, at most, some, a few, several, one of the/my, most of, part of, roughly, "
     "or so, "
     "as many/much, via, in support, somewhere"},
    {cue::reason, "",
     "because, since, as, cos, coz, cuz, cause, bc it/i/he, given that/, seeing as/that/, in case, "
     "just in case, so that, so as to, in order to, before, lest, which, now that, considering, though, "
     "although, even if/though, despite, whatever, no matter, there to, with luck, with any luck, for "
     "he/she, "
     "for it/they is/are, hoping, in the hope, due to, owing to, thanks to, what with, whether or not"},
    {cue::contrast, "", "but, so, and so, therefore, thus, hence, however, anyway, whereas"},
    {cue::joint | cue::then, "", "then, and then, after that, and after that, thence, followed by"},
    {cue::leaving, "", "leave, leaves, leaving, behind, as a/ garrison, to garrison"},
    {cue::goal, "", "max out, up to, to a total of, down to, to full strength, to the max/maximum"},
    {cue::more, "", "more, another, extra, additional, further, also, too, as well, on top, a second"},
    {cue::lasting, "",
     "until/till it has fallen, until/till it/they/he "
     "falls/fall/submits/submit/yields/gives/surrenders/surrender, until/till done, "
     "until/till it 's/is done/mine/ours/taken, until further notice, every turn/season, always, "
     "for as long as it takes, however long it takes"},
    {cue::polite, "",
     "could/can/would/will you/ye/u, could/can/may/might i/we please/have/get/also/just, may/might i/we, "
     "i/ wonder/wondered/wondering if/whether you/i/we could/might/would/can, "
     "i was wondering if/whether you/i/we could/might/would/can, would it be possible/ok/alright to/for, "
     "is it possible/ok/alright to/for, would/is it be/ too late to/for, too late to, would/do you mind if/, "
     "be grateful/obliged if you/ could/would/, appreciate it if you/ could/would/, any chance of/, "
     "would it be all right to/if, might i trouble, could/can/shall we say, can i/we put/add/have/get, "
     "can/could we"},
    {cue::likewise, "",
     "do/does the same, likewise, ditto, so/as does/do/will, same for, the same, follow/follows suit"},
    {cue::all, "", "all, everything, the lot, the whole lot/thing, both"},
    {cue::cancel,
     "take no notice of, pay no attention to, desist of/from, cancel, scrap, scratch, annul, rescind, "
     "revoke, delete, forget about/, ignore, disregard, call off, "
     "withdraw, retract, countermand, belay, undo, abort, abandon, remove, drop, ditch, skip, nix, bin, "
     "shelve, strike out/off, cross out/off, take back/off, hold off on/, kill, void, wipe, erase, stop, "
     "stand down, recall, lose the, leave out, take out",
     "out of the attack/invasion/assault, never mind the/about, cancelled, canceled, scrapped, call that/it "
     "off, cross it/that off/out, cold feet, "
     "don't/dont bother with/, do not bother with/, no longer"},
    {cue::cancel | cue::all, "start again/over/afresh, start from scratch",
     "clean slate, replaces/supersedes all/everything"},
    {cue::change, "",
     "actually, excuse me, sorry, oops, whoops, correction, on second thought/thoughts, second thoughts, on "
     "reflection, "
     "after all, change of plan/plans/heart, changed my mind, thought again, rather, better, my mistake/bad, "
     "typo, hmm, argh, a mistake, too expensive/much/dear, hang on, hold on, amendment, revised, update, "
     "edit, thinking about it, come to think of it"},
    {cue::retract, "",
     "nvm, wait nvm, argh/oh/ah no, nay, nope, nah, no wait, wait no, actually no, no no, not really, "
     "just/only kidding/joking, never "
     "mind, "
     "keep/save that one, take that/it back"},
    {cue::correct, "",
     "make that/it/them, i/ meant, i mean, should be/read/say, should have been/said/read, change, changes, "
     "switch, swap, amend, alter, redirect, divert, that should be, it must be, could/can/shall we say, or "
     "rather, let 's say, call it"},
    {cue::instead, "", "instead, in its/their place, in lieu"},
    {cue::instead_of, "", "instead of, rather than, in place of, in lieu of"},
    {cue::last_mail, "",
     "last/previous/earlier/prior/latest/other mail/email/message/note/letter/msg/text/missive/dispatch, "
     "last/previous/earlier e mail, my last, my last one, what i just sent, that email/mail/message"},
    {cue::agree, "agree, accept, concur, confirm",
     "agreed, sounds/looks/seems right/good/fine/correct, fair enough, spot on, that 's right/correct, yep"},
    {cue::yield, "concede, forfeit, surrender, give up, throw in the towel, quit, resign, pack it in", ""},
    {cue::filler, "",
     "strength, should, would, can, do, does, why not, oh why not, go on then, right then, ok then, well "
     "then, "
     "if that 's all right, if that is all right, if that isn't too much/ trouble/, go ahead, next door, "
     "when/if you have/get a moment/minute/chance, don't/dont ask why/, so far, put me down as/for, ta, "
     "if that 's/is ok/okay/alright/fine/allowed/acceptable/possible, if that 's/is all right, if thats ok, "
     "if you please/would/could/can/will, if you don't mind, if you would be so kind/good, if i may/might, "
     "if you'd be so kind/good, if it 's/is not too late, if it 's/is not too much trouble, if possible, "
     "if it 's/is no trouble, if poss, don't/dont forget to/, do not forget to/, forgot to add/say/mention, "
     "i'd, we'd, may/might as well, no doubt, no problem/worries, once more/again, get/gets to, "
     "without delay/mercy/fail, no card/cards, by order of, as ever, as always, as is, as usual, as before, "
     "add that, sooner or later, ought to, had better, i'd/we'd better, time to, would be, thank, only, "
     "what 's left, what is left, to the hilt, decree, decrees, command that, commands that, go ahead and, "
     "lead/leads his/the/their, ordered/instructed/commanded/told to, decided to, see/sees to it, ever"},
});

const text::Phrasebook& cue_book() {
  static const text::Phrasebook book = [] {
    text::Phrasebook all;
    for (std::size_t row = 0; row < cue_table.size(); ++row) {
      const CueEntry& entry = cue_table.at(row);
      const text::Sense present{static_cast<int>(row), 0};
      if (!entry.phrases.empty()) {
        for (const std::string& phrase : text::phrases_of(entry.phrases)) all.add(phrase, present);
      }
      if (entry.verbs.empty()) continue;
      for (const std::string& phrase : text::phrases_of(entry.verbs)) {
        const std::string head = phrase.substr(0, phrase.find(' '));
        const std::string rest = phrase.substr(head.size());
        for (const std::string& form : {head, text::with_s(head), text::with_ing(head)})
          all.add(form + rest, present);
        if (head == "have") all.add("has" + rest, present);
        if (const std::string done = text::past_participle(head); done != head)
          all.add(done + rest, {present.term, 1});
      }
    }
    return all;
  }();
  return book;
}

Cues cues_of_verb(Verb verb) {
  using enum Verb;
  static constexpr auto table =
      std::to_array<std::pair<Verb, Cues>>({{move, cue::move},         {send, cue::move},
                                            {sail, cue::move},         {withdraw, cue::move},
                                            {attack, cue::attack},     {carry, cue::carry},
                                            {land, cue::carry},        {board, cue::carry},
                                            {take, cue::take},         {conquer, cue::take},
                                            {hold, cue::hold},         {besiege, cue::siege},
                                            {fortify, cue::fortify},   {convert, cue::fortify},
                                            {recruit, cue::recruit},   {merge, cue::merge},
                                            {absorb, cue::absorb},     {split, cue::split},
                                            {evade, cue::evade},       {retreat, cue::retreat},
                                            {build, cue::build},       {raise, cue::build},
                                            {reinforce, cue::build},   {hire, cue::build},
                                            {spend, cue::build},       {use, cue::play},
                                            {play, cue::play},         {disband, cue::disband},
                                            {reduce, cue::disband},    {ally, cue::ally},
                                            {give, cue::give},         {discard, cue::discard},
                                            {renounce, cue::renounce}, {keep, cue::keep},
                                            {support, cue::vague},     {forbid, cue::negation},
                                            {quit, cue::yield},        {cancel, cue::cancel | cue::all}});
  const auto* const found = std::ranges::find(table, verb, &std::pair<Verb, Cues>::first);
  return found == table.end() ? cue::filler : found->second;
}

/// What the grammar's own vocabulary says of a word that is in no idiom.
Cues plain_cues(const Word& word) {
  static constexpr auto goods = std::to_array<std::pair<Noun, Cues>>({{Noun::temple, cue::temple},
                                                                      {Noun::stronghold, cue::stronghold},
                                                                      {Noun::games, cue::games},
                                                                      {Noun::siege_train, cue::train},
                                                                      {Noun::pirates, cue::pirates},
                                                                      {Noun::card, cue::card},
                                                                      {Noun::alliance, cue::ally},
                                                                      {Noun::by_sea, cue::carry}});
  static constexpr auto small = std::to_array<std::pair<Term, Cues>>({{Term::retraction, cue::retract},
                                                                      {Term::negation, cue::negation},
                                                                      {Term::elsewhen, cue::later},
                                                                      {Term::proviso, cue::condition},
                                                                      {Term::because, cue::reason},
                                                                      {Term::also, cue::joint},
                                                                      {Term::be, cue::statement},
                                                                      {Term::behind, cue::leaving}});
  for (const auto& [noun, cues] : goods) {
    if (word.is(Term::noun, noun)) return cues;
  }
  if (word.is(Term::retraction) && word.text.ends_with("that")) return cue::cancel;
  if (word.text == "gets" || word.text == "get") return cue::filler;
  for (const auto& [term, cues] : small) {
    if (word.is(term) && (!word.mended || term == Term::negation)) return cues;
  }
  if (word.is(Term::when) && !word.is(Term::preposition) && !word.mended) return cue::condition;
  if (word.is(Term::preposition, role::leaving)) return cue::leaving;
  if (const auto verb = word.value(Term::verb)) return cues_of_verb(static_cast<Verb>(*verb));
  if (const auto verb = word.value(Term::done)) return cues_of_verb(static_cast<Verb>(*verb)) | cue::past;
  if (word.is(Term::hedge) && !word.mended) return cue::hedge;
  if (word.text == "has" || word.text == "looks" || word.text == "seems") return cue::statement;
  return word.senses.empty() || word.mended ? 0 : cue::filler;
}

}  // namespace

std::vector<Cues> cues_of(Words words) {
  std::vector<Cues> all(words.size(), cue::filler);
  for (std::size_t at = 0; at < words.size();) {
    std::size_t size = 1;
    Cues cues = 0;
    std::string phrase;
    for (std::size_t end = at; end < words.size() && (end == at || words[end].gap <= Gap::line); ++end) {
      phrase += words[end].text;
      const std::vector<text::Sense>* senses = cue_book().find(phrase);
      if (senses == nullptr) break;
      phrase += ' ';
      if (senses->empty()) continue;
      size = end - at + 1;
      cues = 0;
      for (const text::Sense& sense : *senses)
        cues |= cue_table.at(static_cast<std::size_t>(sense.term)).cues;
      if (std::ranges::count(*senses, 0, &text::Sense::value) == 0) cues |= cue::past;
    }
    all[at] = cues == 0 ? plain_cues(words[at]) : cues;
    at += size;
  }
  return all;
}

}  // namespace cursus::map_campaign::reader
