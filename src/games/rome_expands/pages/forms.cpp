// The forms, and the sentences that they stand for.

#include "cursus/tabletop/forms.hpp"

#include "cursus/core/wording.hpp"
#include "games/rome_expands/files/files.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

constexpr std::string_view result_prefix = "result-";

using tabletop::count_in;
using tabletop::entry;

[[noreturn]] void refuse_entry(const std::string& why) { throw Refusal(Cause::impossible, why); }

std::string said_for(const State& state, std::optional<NationId> reader, NationId nation,
                     const Order& order) {
  return fmt::format("{}{}.\n", reader ? "" : state.name(nation) + ": ", sentence_of(state, order));
}

std::string result_sentences(const State& state, std::optional<NationId> reader, const Battle& battle,
                             const Entries& entries) {
  Order order{.verb = Verb::report,
              .result = {.winner = nation_of_seat(*state.pack, entry(entries, "winner"))}};
  if (!order.result.winner && entry(entries, "winner") != "nobody")
    refuse_entry("Choose how the battle ended.");
  for (const NationId nation : battle.prestige ? std::vector<NationId>{} : nations_in(battle)) {
    const auto key = [&](std::string_view what) {
      return fmt::format("{}-{}", state.nation(nation).id, what);
    };
    const auto count = [&](std::string_view what) {
      return count_in(entries, key(what), fmt::format("{}'s \"{}\"", state.name(nation), what));
    };
    order.result.tallies.push_back({.nation = nation,
                                    .lost = count("lost"),
                                    .mounted = count("mounted"),
                                    .killed = count("killed"),
                                    .took_camp = entry(entries, key("camp")) == "yes",
                                    .slew_general = entry(entries, key("general")) == "yes"});
  }
  checked_result(state, battle, order.result);
  if (const auto why = reader ? objection(state, {*reader, order}) : std::nullopt) refuse_entry(*why);
  return said_for(state, reader, battle.attacker, order);
}

std::string talks_sentences(const State& state, std::optional<NationId> reader, const Entries& entries) {
  constexpr std::array verbs{Verb::ally, Verb::pact, Verb::challenge, Verb::grant_passage, Verb::ask_passage};
  const Verb* verb = first_of(verbs, [&](Verb one) { return facts_of(one).id == entry(entries, "what"); });
  if (verb == nullptr) refuse_entry("Choose what is proposed.");
  const NationId nation = reader ? *reader : nation_in(state, entries, "nation");
  const NationId other = nation_in(state, entries, "other");
  const Order order{.verb = *verb, .other = other};
  if (const auto why = objection(state, {nation, order})) refuse_entry(*why);
  std::string text = said_for(state, reader, nation, order);
  // The coordinator enters what both have agreed on, so it gives the word of each that has not given it.
  if (reader || *verb == Verb::grant_passage || *verb == Verb::ask_passage ||
      contains(state.offers, Offer{*verb, other, nation}))
    return text;
  return text + said_for(state, reader, other, {.verb = *verb, .other = nation});
}

}  // namespace

NationId nation_in(const State& state, const Entries& entries, std::string_view key) {
  const auto nation = nation_of_seat(*state.pack, entry(entries, key));
  if (!nation) refuse_entry("Choose a nation.");
  return *nation;
}

GamePage::Form result_form(const State& state, const Battle& battle) {
  const auto won = [&](NationId nation) {
    return Field::Choice{state.nation(nation).id, state.name(nation) + " won"};
  };
  const Field outcome{
      .key = "winner",
      .label = "Outcome",
      .kind = Field::Kind::choice,
      .choices = {{"", "Choose"},
                  won(battle.attacker),
                  won(battle.defender),
                  {"nobody", battle.prestige ? "A tie" : state.name(battle.defender) + " held"}}};
  GamePage::Form form{std::string(result_prefix) + state.nation(battle.attacker).id,
                      {{.fields = {outcome}}},
                      "Report the result",
                      fmt::format("{} {} {}", battle_name(state, battle), state.name(battle.defender),
                                  reports_in_words(state, battle))};
  for (const NationId nation : battle.prestige ? std::vector<NationId>{} : nations_in(battle)) {
    const auto key = [&](std::string_view what) {
      return fmt::format("{}-{}", state.nation(nation).id, what);
    };
    std::vector<Field> fields{
        {.key = key("lost"),
         .label = "Elements lost",
         .help = "Not the general",
         .expected = side_of(battle, nation) == nation},
        {.key = key("mounted"), .label = "Of them mounted", .help = "Blank for foot first"}};
    if (side_of(battle, nation) != nation)
      fields.push_back({.key = key("killed"), .label = "Elements killed"});
    fields.push_back({.key = key("general"), .label = "Slew the enemy general", .kind = Field::Kind::flag});
    fields.push_back({.key = key("camp"), .label = "Took the enemy camp", .kind = Field::Kind::flag});
    form.fieldsets.push_back({fmt::format("{}, with {}", state.name(nation),
                                          counted(fielded_by(state, battle, nation), "element")),
                              std::move(fields)});
  }
  return form;
}

GamePage::Form talks_form(const State& state, std::optional<NationId> reader) {
  Field what{.key = "what",
             .label = "What",
             .kind = Field::Kind::choice,
             .choices = {{"ally", reader ? "Offer an alliance to" : "Allies with"},
                         {"pact", reader ? "Offer non-aggression to" : "Agrees non-aggression with"},
                         {"grant_passage", reader ? "Give passage to" : "Gives passage to"}}};
  if (reader) what.choices.push_back({"ask_passage", "Ask for passage through"});
  if (!state.options.dice_battles)
    what.choices.push_back(
        {"challenge", reader ? "Offer a prestige battle to" : "Fights a prestige battle with"});
  std::vector<Field> fields{what, nation_field(state, "other", "Other nation", reader)};
  if (!reader) fields.insert(fields.begin(), nation_field(state, "nation", "Nation"));
  return {"talks", {{.fields = std::move(fields)}}, reader ? "Send" : "Enter"};
}

GamePage::Form army_form(const State& state, std::optional<NationId> reader) {
  std::vector<Field> fields{{.key = "mounted",
                             .label = "Mounted elements",
                             .value = reader ? std::to_string(state[*reader].mounted) : "",
                             .help = "Of the eleven"},
                            {.key = "aggression",
                             .label = "Aggression",
                             .value = reader ? std::to_string(state[*reader].aggression) : "",
                             .help = "From 0 to 4"}};
  if (!reader) fields.insert(fields.begin(), nation_field(state, "nation", "Nation"));
  return {"army", {{.fields = std::move(fields)}}, "Save the army"};
}

GamePage::Form standing_form(const State& state, NationId nation) {
  constexpr std::array<std::pair<Ask, std::string_view>, 9> questions{
      {{Ask::reaction, "When you are attacked"},
       {Ask::contingent, "When an ally fights"},
       {Ask::passage, "When asked for passage"},
       {Ask::winter, "In winter"},
       {Ask::battle, "When you have a battle"},
       {Ask::move, "When your card comes up"},
       {Ask::swap, "After a vassal's draw"},
       {Ask::leave, "When a vassal asks leave"},
       {Ask::levy, "When a vassal could help"}}};
  std::vector<Field> fields;
  for (const auto& [ask, label] : questions) {
    Field& field = fields.emplace_back(Field{.key = std::string(id_of(ask)),
                                             .label = std::string(label),
                                             .kind = Field::Kind::choice,
                                             .choices = {{"", "Ask me"}}});
    for (std::size_t number = 0; number < verb_ids().size(); ++number) {
      const VerbFacts& verb = facts_of(static_cast<Verb>(number));
      if (verb.answers == ask && !verb.always.empty())
        field.choices.push_back({std::string(verb.id), std::string(verb.always)});
    }
    if (state[nation].standing.contains(ask)) field.value = facts_of(state[nation].standing.at(ask)).id;
  }
  return {"standing", {{.fields = std::move(fields)}}, "Save the answers"};
}

std::string sentences_for(const State& state, std::optional<NationId> reader, std::string_view form,
                          const Entries& entries) {
  if (form == "typed") return entry(entries, "text");
  if (form == "talks") return talks_sentences(state, reader, entries);
  if (form == "army") {
    const Order order{.verb = Verb::muster,
                      .mounted = count_in(entries, "mounted", "the mounted elements"),
                      .aggression = count_in(entries, "aggression", "the aggression")};
    if (!order.mounted && !order.aggression)
      refuse_entry("Give the mounted elements, the aggression, or both.");
    return said_for(state, reader, reader ? *reader : nation_in(state, entries, "nation"), order);
  }
  if (form == "standing" && reader) {
    std::string text = said_for(state, reader, *reader, {.verb = Verb::forget});
    for (std::size_t number = 0; number < verb_ids().size(); ++number) {
      const auto verb = static_cast<Verb>(number);
      const VerbFacts& facts = facts_of(verb);
      if (!facts.always.empty() && entry(entries, id_of(*facts.answers)) == facts.id)
        text += said_for(state, reader, *reader, {.verb = verb, .always = true});
    }
    return text;
  }
  for (const Battle& battle : state.battles) {
    if (form == fmt::format("{}{}", result_prefix, state.nation(battle.attacker).id))
      return result_sentences(state, reader, battle, entries);
  }
  throw Refusal(Cause::not_found, form.starts_with(result_prefix) ? "That battle is no longer open."
                                                                  : "There is no such form.");
}

}  // namespace cursus::rome_expands
