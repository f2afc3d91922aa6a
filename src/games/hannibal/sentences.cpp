// Each order as sentences that read back as that order.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"
#include "games/hannibal/files.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

/// In quotes, so that nothing in it is read as more than a name.
std::string quoted_name(const std::string& typed) {
  std::string name;
  for (const text::Token& token : text::tokenise(typed)) {
    if (token.text != "\"")
      name.append(name.empty() || token.glued ? "" : " ").append(typed, token.begin, token.end - token.begin);
  }
  return '"' + name + '"';
}

std::string army_words(const Json& army) {
  std::vector<std::string> forces;
  if (army.contains("cu")) forces.push_back(army["cu"].dump() + " CU");
  if (army.contains("elephants")) {
    const std::string among = "including " + counted(army["elephants"].get<int>(), "elephant");
    forces = {forces.empty() ? among : forces.front() + " " + among};
  }
  for (const Json& general : army.value("generals", Json::array())) {
    const std::string name = general.value("name", "");
    const int rating = general.value("rating", 0);
    forces.push_back(
        rating == 0 ? name
                    : fmt::format("{} rated {}", name.empty() ? "a general" : quoted_name(name), rating));
  }
  std::vector<std::string> held;
  if (army.value("space", false)) held.emplace_back("the space");
  if (army.contains("provinces")) held.push_back(counted(army["provinces"].get<int>(), "province"));
  if (army.value("numidia", false)) held.emplace_back("Numidia");
  if (held.empty()) return "has " + listed(forces);
  return (forces.empty() ? "controls " : "has " + listed(forces) + ", and controls ") + listed(held);
}

std::vector<std::string> loss_words(const Json& losses) {
  std::vector<std::string> facts;
  for (const auto& [key, words] : {std::pair("destroyed", "lost units of {}"),
                                   {"one_stand", "has units of {} down to one stand"},
                                   {"characters", "lost leaders of {}"}}) {
    const auto points = losses.value(key, std::vector<int>{});
    if (!points.empty()) facts.push_back(fmt::format(fmt::runtime(words), fmt::join(points, ", ")));
  }
  if (losses.value("general_slain", false)) facts.emplace_back("lost its general");
  if (facts.empty()) facts.emplace_back("lost nothing");
  if (losses.value("withdrew", false)) facts.emplace_back("withdrew");
  return facts;
}

}  // namespace

std::string sentence_of(const Pack& pack, const Json& order) {
  std::vector<std::string> sentences;
  const auto name = [&](const Json& side) { return pack.name_of(side_in(pack, Input(side, "A side"))); };
  const auto say = [&](const Json& side, const std::string& words) {
    sentences.push_back(fmt::format("{} {}.", name(side), words));
  };
  const auto sides = [](const Json& object, const char* key) { return object.value(key, Json::object_t{}); };
  if (order.contains("faction")) say(order["faction"], "has won the war");
  if (order.contains("set_up")) {
    const Json& set_up = order["set_up"];
    const Json& kind = set_up.at("kind");
    const std::string at = set_up.value("at", "");
    say(set_up.at("attacker"),
        fmt::format("{} {}{}",
                    kind == "interception"  ? "intercepts"
                    : kind == "subjugation" ? "subjugates"
                                            : "attacks",
                    set_up.at("defender") == "tribes" ? "the tribe" : name(set_up.at("defender")),
                    at.empty() ? "" : " at " + quoted_name(at)));
    if (set_up.value("failed_to_avoid", false)) say(set_up.at("defender"), "failed to avoid battle");
    for (const auto& [side, army] : sides(set_up, "armies")) say(side, army_words(army));
  }
  for (const auto& [side, mix] : sides(order, "lists"))
    say(side, "fields " + mix_words(pack, read_mix(pack, Input(mix, "The lists"))));
  for (const auto& [side, losses] : sides(order, "result")) {
    for (const std::string& fact : loss_words(losses)) say(side, fact);
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace cursus::hannibal
