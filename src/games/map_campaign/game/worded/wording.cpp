#include "games/map_campaign/game/worded/wording.hpp"

#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "games/map_campaign/rules/honours.hpp"

namespace cursus::map_campaign {

/// Each setting is a way in which the engine writes `own`, as a pattern of fmt. So a unit that is named
/// "Army" does not keep that word everywhere.
void Wording::keep(const std::string& own, std::initializer_list<std::string_view> settings) {
  if (own.empty() || !words_->changes(own)) return;
  for (const std::string_view setting : settings)
    typed_.passages.push_back(fmt::format(fmt::runtime(setting), own));
}

Wording& Wording::keeping(const Pack& pack, const State& state, std::string_view reader) {
  for (const FactionId faction : pack.factions.ids()) {
    for (const SeenMember& member : members_of(state, faction)) {
      const std::string& name = member.own_name();
      if (name.empty()) continue;
      keep(fmt::format("{} \"{}\"", member.id(), name), {"{}"});
      if (member.general != nullptr && pack[faction].id == reader)
        keep(name, {"under {}", "by {},", "{}, a "});
    }
  }
  for (const Battle& battle : state.battles) {
    if (battle.filing) keep(battle.filing->objection, {": {}", "\"{}\""});
  }
  return *this;
}

Wording& Wording::keeping_order(const Json& order) {
  for (const char* key : {"name", "reason", "text"}) {
    const auto own = order.is_object() ? order.find(key) : order.end();
    if (own != order.end() && own->is_string())
      keep(own->get<std::string>(), {": {}", "\"{}\"", "“{}”", "« {} »"});
  }
  return *this;
}

Wording& Wording::keeping_typed(std::string_view text) {
  typed_.text.append(text) += '\n';
  return *this;
}

void Wording::change(Field& field) const {
  change(field.label);
  change(field.help);
  for (Field::Choice& choice : field.choices) change(choice.words);
}

Events Wording::operator()(Events events) const {
  for (Event& event : events) change(event.text);
  return events;
}

Json Wording::page(Json values) const {
  static constexpr auto plain_keys = std::to_array<std::string_view>(
      {"id", "key", "value", "force", "muster", "battle", "due", "deputy", "name", "objection", "scores_as"});
  if (values.is_string()) return (*this)(values.get_ref<const std::string&>());
  if (values.is_array()) {
    for (Json& item : values) item = page(std::move(item));
  }
  if (!values.is_object()) return values;
  for (auto member = values.begin(); member != values.end(); ++member) {
    if (member.key() == "lost_in" && member->is_string()) {
      *member = words_->noun_for(member->get<std::string>()).many;
    } else if (member->is_structured() || !contains(plain_keys, std::string_view(member.key()))) {
      *member = page(std::move(*member));
    }
  }
  return values;
}

}  // namespace cursus::map_campaign
