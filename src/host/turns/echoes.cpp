#include "host/turns/echoes.hpp"

#include "cursus/store/lineage.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/turns/entry_kind.hpp"

namespace cursus::host {

std::shared_ptr<const Game> game_after(const store::Reader& reader, GameCache& cache,
                                       const Campaign& campaign, store::EntryId entry) {
  return cache.game(reader, {.campaign = campaign.head.campaign,
                             .entry = entry,
                             .state_hash = store::past_entry(reader, entry).state_hash});
}

std::unique_ptr<Game> tried_on(const Game& game, const Seat& seat, const Reading& order, Time now) {
  std::unique_ptr<Game> trial = game.clone();
  const Sheets none;
  KeyedDice dice(random_secret(), random_secret());
  try {
    trial->act(seat, order.order, {.sheets = none, .dice = dice, .now = now});
  } catch (const Refusal&) {
    return nullptr;
  }
  return trial;
}

std::string turn_echoed(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                        const Seat& seat, const Reading& order, Time now) {
  constexpr std::chrono::hours lately{24};
  if (!order.at_once) return "";
  const std::vector<store::Milestone> passed = reader.milestones(campaign.head.entry.value(), 1);
  if (passed.empty() || passed.back().ends.empty()) return "";
  const store::PastEntry ending = store::past_entry(reader, passed.back().entry);
  const Json body = Json::parse(ending.body);
  const Time then{std::chrono::seconds(body.at("now").get<std::int64_t>())};
  if (body.at("kind").get<std::string>() != entry_kind::act || body.at("input").at("actor") == seat ||
      now > then + lately)
    return "";
  const auto again = tried_on(*game_after(reader, cache, campaign, ending.parent.value()), seat, order, then);
  if (!again || hash_of(again->save().dump()) != ending.state_hash) return "";
  return campaign.game->turn_title(passed.back().ends);
}

}  // namespace cursus::host
