#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {

void read_cards(const Input& file, const Input& costs, Pack& pack) {
  const std::vector<std::string_view> effects{
      "ward",        "end_alliance",     "free_vassal",  "gain_rp",    "reinforce", "siege_train",
      "honour",      "ability",          "forced_march", "storm",      "famine",    "attrition",
      "assassinate", "lower_stronghold", "revolt",       "cancel_move"};
  for (const auto& [id, input] : file.members()) {
    require_plain_id(id, input);
    input.only({"name", "aliases", "text", "copies", "effect", "amount", "amount_by_type"});
    Card card{.id = id,
              .name = read_name(input),
              .aliases = input.texts("aliases"),
              .text = input.at("text").text(),
              .copies = input.at("copies").number(0, 20),
              .effect = static_cast<Effect>(input.at("effect").one_of(effects)),
              .amount = input.number_or("amount", 0, 0, 30)};
    for (const auto& [type, amount] : input.members("amount_by_type")) {
      if (!costs.at("types").has(type)) amount.refuse("this is not one of the types in costs.json.");
      card.amount_by_type[type] = amount.number(0, 30);
    }
    pack.cards.add(std::move(card));
  }
}

}  // namespace cursus::map_campaign
