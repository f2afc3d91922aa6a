// Every wording of every order. A text must match one whole, which is why the reader never guesses.

#include "games/rome_expands/reader/grammar.hpp"

namespace cursus::rome_expands {
namespace {

constexpr Pattern fact(const char* phrases, Fact what) { return {.phrases = phrases, .fact = what}; }
constexpr Pattern twist(const char* phrases, std::string_view slots, Twist what) {
  return {.phrases = phrases, .slots = slots, .twist = what};
}

// Articles, possessives and a verb's "s" are gone by now. So are "always", "by sea" and "via @".
const std::vector<Pattern>& patterns() {
  using enum Verb;
  static const std::vector<Pattern> all{
      {"swap/switch/exchange/trade card/ with @, take @ card", "o", swap},
      {"swap/switch/exchange/trade card/, swap for better card", "", swap},
      {"keep own/ card, no swap", "", keep_card},
      {"move/march/go/advance/travel/retreat/withdraw/return army/ back/ to/into @, move/march @, enter @",
       "t", move},
      {"attack/invade/besiege/siege/assault/retake/regain @, march on/against @, lay siege to @, declare war "
       "on @",
       "t", attack},
      {"attack/invade/besiege @ for/ territory/card, attack/invade/besiege @ for/ territory card, attack "
       "territory card/ of/in @",
       "t", attack, Prize::territory},
      {"attack/besiege/siege/assault/retake/regain capital of/in @, attack/invade/besiege/siege/assault @ "
       "for/ capital, lay siege to @ capital, lay siege to capital of @",
       "t", attack, Prize::capital},
      {"move/march army/ to/into @ and attack/besiege it/", "t", attack},
      {"attack/besiege/fight @ in/at @", "ot", attack},
      {"attack/besiege @ in/at @ for territory/ card, attack/besiege @ in/at @ for territory", "ot", attack,
       Prize::territory},
      {"attack/besiege @ in/at @ for capital", "ot", attack, Prize::capital},
      {"attack/fight/engage @ army, attack/fight/engage army of @", "o", attack_army},
      {"attack/fight/engage @ army in/at @, attack/fight/engage army of @ in/at @", "ot", attack_army},
      {"relieve siege/, sally out/, break siege", "", relieve},
      {"relieve @, relieve/break siege of/in/at @", "t", relieve},
      {"relieve siege against @", "o", relieve},
      {"relieve @ against @", "to", relieve},
      {"hold position/, stay put/here/, remain, pass, stand fast/still, do nothing", "", hold},
      {"hold/stay/remain in/at @", "f", hold},
      {"lift/raise/abandon/end siege, withdraw from siege, withdraw", "", lift_siege},
      {"lift/raise/abandon/end siege of/in/at @", "f", lift_siege},
      {"go/stay/ on/ defensive, go/return home and/ go defensive", "", go_defensive},
      {"give/offer/accept battle, fight battle/, meet attack/attacker/him/them/ in battle", "", give_battle},
      {"give/offer battle to @, fight @, meet @ in battle", "o", give_battle},
      {"support siege, take/stand/accept supported siege, take/stand/accept siege supported, "
       "take/stand/accept siege with army/support, take/stand/accept siege supported by army",
       "", support_siege},
      {"take/stand/accept siege, take/stand/accept unsupported siege, take/stand/accept siege unsupported, "
       "take/stand/accept siege without support/army",
       "", take_siege},
      {"grant/give leave/permission/approval, approve, allow it", "", grant_leave},
      {"grant/give leave/permission/approval to @, grant/give @ leave/permission/approval", "o", grant_leave},
      {"refuse/deny leave/permission/approval, forbid it", "", refuse_leave},
      {"refuse/deny leave/permission/approval to @, refuse/deny @ leave/permission/approval", "o",
       refuse_leave},
      {"grant/give/allow passage", "", grant_passage},
      {"grant/give/allow passage to @, grant/give/allow @ passage, let @ pass/cross/through, allow @ to "
       "pass/cross",
       "o", grant_passage},
      {"refuse/deny passage", "", refuse_passage},
      {"refuse/deny passage to @, refuse/deny @ passage", "o", refuse_passage},
      {"ask @ for passage, ask @ for leave/permission to pass/cross, ask/request for/ passage "
       "from/through/of @",
       "o", ask_passage},
      {"call on vassal, call for/ contingent", "", levy},
      {"call on vassal/ @, call on @ for contingent, call/request/demand for/ contingent from @, "
       "order/force/command @ to send/supply/provide allied/ contingent",
       "o", levy},
      {"spare vassal", "", spare},
      {"spare @", "o", spare},
      {"send/lend/provide allied/ contingent, send help", "", send_contingent},
      {"send/lend/provide allied/ contingent to/for help/ @, send help to @, send/lend @ contingent/help",
       "o", send_contingent},
      {"withhold/refuse/keep contingent, send no contingent/help", "", withhold},
      {"withhold contingent from @, refuse contingent to @, send no contingent/help to @", "o", withhold},
      {"roll battle/dice/it, use dice, settle/fight battle/it/ by/with dice, call off prestige/ battle", "",
       roll},
      {"confirm/confirmed result/, accept result, agree with/to result", "", confirm},
      {"dispute/disputed result/, reject result", "", dispute},
      {"withdraw/retract/cancel/scrap/ignore last/ report/result, take back last/ report/result", "",
       withdraw},
      {"confirm @ result", "o", confirm},
      {"dispute @ result", "o", dispute},
      {"resupply army/, take supplies, go into winter quarters", "", resupply},
      {"keep/maintain/continue up/ siege, keep siege up, keep/maintain up/ siege through/over/in/for winter",
       "", keep_siege},
      {"keep/maintain/continue up/ siege of/in/at @", "f", keep_siege},
      {"go/do/winter without supplies/resupply", "", go_without},
      {"ally with @, offer/propose/make/form/declare/renew/ alliance to/with @, offer @ alliance", "o", ally},
      {"offer/propose/make/sign/declare/renew/ non aggression pact/treaty/ to/with @, "
       "offer/propose/make/sign/declare/renew/ pact/nonaggression/peace to/with @, offer @ non aggression "
       "pact/treaty/, offer @ pact/peace",
       "o", pact},
      {"challenge @, challenge @ to prestige battle, offer/fight/play/ prestige battle to/with/against @",
       "o", challenge},
      {"decline/refuse/reject/withdraw offer/alliance/pact/challenge/treaty from/of/with/to @, "
       "decline/refuse/reject @ offer/alliance/pact/challenge, decline @, "
       "cancel/scrap/retract offer/challenge to @, call off offer/challenge to @",
       "o", decline},
      {"accept alliance from/of/with @, accept @ alliance", "o", ally, Prize::unsaid, Twist::accept},
      {"accept pact from/of/with @, accept non aggression pact/treaty/ from/of/with @, accept @ pact", "o",
       pact, Prize::unsaid, Twist::accept},
      {"accept challenge from/of @, accept @ challenge, accept prestige battle from/with/against @", "o",
       challenge, Prize::unsaid, Twist::accept},
      twist("accept offer/treaty from/of/with @, accept @ offer/", "o", Twist::accept),
      twist("accept offer", "", Twist::accept),
      {"order/force/command @ to attack/invade/besiege @", "vt", command},
      {"order/force/command @ to attack/besiege capital of @, order/force/command @ to attack/besiege @ "
       "capital",
       "vt", command, Prize::capital},
      {"order/force/command @ to attack @ in/at @", "vot", command},
      {"order/force/command @ to attack @ in/at @ for territory/ card", "vot", command, Prize::territory},
      {"order/force/command @ to attack @ in/at @ for capital", "vot", command, Prize::capital},
      {"order/force/command @ to attack @ for territory/ card", "vt", command, Prize::territory},
      {"order/force/command @ to attack @ army", "vo", command},
      {"void/break/cancel treaty/alliance/pact with @, betray @, play black joker to void/break "
       "treaty/alliance/pact with @",
       "o", betray},
      {"void/break/cancel treaty/alliance/pact between @ and @", "ov", betray},
      {"open city/ gate, spies open city/ gate, play black joker on siege, play black joker to open gate", "",
       open_gates},
      {"roll for contingent/arrival, roll for contingent arrival", "", arrival},
      {"has/have/field # mounted element/", "m", muster},
      {"has/have/set/ aggression is/of/to/ #", "a", muster},
      {"has/have/field # mounted element/ and/ aggression is/of/ #", "ma", muster},
      {"cancel move/plan/order, cancel all order", "", cancel},
      {"forget/cancel/clear all/ standing answer/order", "", forget},
      {"take/use/ default", "", take_default},
      {"take/use every/all default, take default for everyone/all", "", take_defaults},
      twist("yes, agreed, accept, granted, approved", "", Twist::yes),
      twist("no, refuse, refused, decline, denied", "", Twist::no),
      twist("no order", "", Twist::no_orders),
      fact("won/win, won/win prestige/ battle, won/win battle/ in/at/against @, beat/defeated @", Fact::won),
      fact("lost, lost prestige/ battle, lost to @, lost battle in/at/against @", Fact::was_beaten),
      fact("held, held in/at/against/off @", Fact::held),
      fact("draw/tie/drew/tied, it/battle was draw/tie/drawn, drew/tied with @, nobody won", Fact::draw),
      fact("lost/lose # element/, lost/lose # element/ # mounted, lost no element, lost none/nothing",
           Fact::lost),
      fact("including/ # mounted, # of them mounted, sent # mounted to reserve", Fact::mounted),
      fact("killed/destroyed # element/, killed none/nothing", Fact::killed),
      fact("lost general, general fell/died, general was killed/lost", Fact::lost_general),
      fact("lost camp, camp was taken/sacked/lost", Fact::lost_camp),
      fact("killed/slew/destroyed enemy/@/ general", Fact::slew_general),
      fact("took/captured/sacked enemy/@/ camp", Fact::took_camp),
  };
  return all;
}

}  // namespace

const Pattern* pattern_for(const std::string& words) {
  const std::vector<text::Sense>* senses = vocabulary().find(words);
  if (senses == nullptr || senses->empty()) return nullptr;
  return &patterns().at(static_cast<std::size_t>(senses->front().value));
}

const text::Phrasebook& vocabulary() {
  static const text::Phrasebook book = [] {
    text::Phrasebook all;
    int number = 0;
    for (const Pattern& pattern : patterns()) {
      for (const std::string& phrase : text::phrases_of(pattern.phrases)) all.add(phrase, {.value = number});
      ++number;
    }
    // The words that shapes.cpp takes off are only the start of a phrase here, so that they match nothing.
    all.add("always never via sail overland sea land way if when attacked result whole ...", {});
    return all;
  }();
  return book;
}

bool is_order_word(std::string_view word) {
  return is_among(
      word,
      "attack invade besiege assault retake regain move march sail advance retreat withdraw relieve hold "
      "defensive defend fight swap ally challenge betray void resupply confirm dispute grant refuse withhold "
      "spare roll support lift offer accept decline send always never cancel play open order force give take "
      "go call ask");
}

bool is_result_word(std::string_view word) {
  return is_among(word, "won lost held killed slew destroyed captured sacked general camp mounted result");
}

}  // namespace cursus::rome_expands
