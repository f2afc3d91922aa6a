#include "games/hannibal/words.hpp"

namespace cursus::hannibal {
namespace {

template <class Named>
void add_names(text::Glossary& words, const std::vector<Named>& all, Term term) {
  for (std::size_t place = 0; place < all.size(); ++place) {
    words.add_name(all[place].name, term, static_cast<int>(place));
    for (const std::string& name : all[place].also) words.add_name(name, term, static_cast<int>(place));
  }
}

}  // namespace

text::Glossary glossary_of(const Pack& pack) {
  text::Glossary words = tabletop::glossary_of_sides(pack.sides);
  add_names(words, pack.lists, a_list);
  add_names(words, pack.captains, a_captain);
  words.add("hostile/ tribe/tribes, barbarian/barbarians", a_side, static_cast<int>(tribes));
  words.add("attack/attacks/attacked", attacks);
  words.add("intercept/intercepts/intercepted", intercepts);
  words.add("subjugate/subjugates/subjugated, try/tries/attempt/attempts to subjugate", subjugates);
  words.add("fail/fails/failed to avoid battle/", failed_to_avoid);
  words.add("has/have/had/bring/brings", has);
  words.add("control/controls/controlled/hold/holds", controls);
  words.add("field/fields/fielded/choose/chooses/use/uses", fields);
  words.add("has/have/ lost, lose/loses", lost);
  words.add("withdrew/withdraws/withdraw/broke, has/have withdrawn, was/were forced to withdraw", withdrew);
  words.add("has/have/ won the war/campaign, wins the war/campaign", won_the_war);
  words.add("at/in/near", at);
  words.add("cu/cus, combat unit/units", cu_word);
  words.add("point/points/pts", points_word);
  words.add("including, of which", including);
  words.add("elephant/elephants cu/cus/", elephants_word);
  words.add("general/generals", general_word);
  words.add("rated, tactical/ rating", rated);
  words.add("space/circle", space_word);
  words.add("province/provinces", provinces_word);
  words.add("western/eastern/west/east/ numidia", numidia_word);
  words.add("unit/units", units_word);
  words.add("leader/leaders/character/characters/subordinate/subordinates/tribune/tribunes", leaders_word);
  words.add("x", times);
  words.add("down/reduced to one/1 stand, at one/1 stand", one_stand);
  words.add("was/is/ slain/killed, fell", slain);
  words.add("nothing/none, no units/losses/casualties", nothing);
  words.add("worth/costing/each/from/list/under/destroyed/are/is", text::filler);
  words.allow_in_asides(at);
  words.allow_in_asides(has);
  return words;
}

}  // namespace cursus::hannibal
