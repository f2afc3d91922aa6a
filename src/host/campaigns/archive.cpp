#include "cursus/host/archive.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/inbox/words.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host {
namespace {

/// A campaign and its past, as one transaction sees them.
struct Annals {
  Annals(const store::Reader& from, GameCache& games, const Caller& caller)
      : reader(from),
        cache(games),
        seat(caller.seat),
        campaign(open_campaign(reader, cache, caller.campaign)),
        milestones(reader.milestones(campaign.head.entry.value())) {}

  [[nodiscard]] Step step_at(std::size_t step) const {
    const std::string& turn = milestones.at(step).ends;
    return {turn, turn.empty() ? "The start" : campaign.game->turn_title(turn)};
  }

  [[nodiscard]] std::vector<Step> steps() const {
    std::vector<Step> steps;
    steps.reserve(milestones.size());
    for (std::size_t step = 0; step < milestones.size(); ++step) steps.push_back(step_at(step));
    return steps;
  }

  /// All of a scene but its title and its board.
  [[nodiscard]] Scene scene(std::size_t step) const {
    const store::Milestone& milestone = milestones.at(step);
    return {.name = campaign.head.campaign.name,
            .reader = seat,
            .atlas = cache.rules(reader, campaign.head.campaign, *campaign.game)->atlas(),
            .reporter = campaign.game->pages().reporter(),
            .events = recorded_events(reader, milestone.turn, milestone.entry, seat),
            .steps = steps(),
            .step = step};
  }

  [[nodiscard]] std::shared_ptr<const Board> board(std::size_t step) const {
    return cache.board(reader, campaign.head.campaign, milestones.at(step));
  }

  const store::Reader& reader;
  GameCache& cache;
  Seat seat;
  Campaign campaign;
  std::vector<store::Milestone> milestones;
};

/// 1, 2 or 5 times a power of ten, so that from turn to turn the same boards are wanted.
std::size_t stride_for(std::size_t turns, std::size_t most_strides) {
  std::size_t stride = 1;
  for (int round = 0; turns > stride * most_strides; ++round)
    stride = round % 3 == 1 ? stride * 5 / 2 : stride * 2;
  return stride;
}

}  // namespace

std::shared_ptr<const Board> GameCache::board(const store::Reader& reader,
                                              const store::CampaignFacts& campaign,
                                              const store::Milestone& milestone) {
  const std::string key = campaign.rules + campaign.pack + milestone.state_hash;
  if (auto known = boards_.find(key)) return known;
  auto made = without_refusal([&] {
    return rules(reader, campaign)->load(Json::parse(reader.snapshot(milestone.entry)))->pages().board();
  });
  if (made) boards_.keep(key, made);
  return made;
}

std::shared_ptr<const Events> GameCache::battle_events(const store::Reader& reader,
                                                       const store::Milestone& milestone) {
  if (auto known = battle_events_.find(milestone.hash)) return known;
  auto events = std::make_shared<Events>();
  for (const std::string& text : reader.entries(milestone.turn, milestone.entry)) {
    const Json body = Json::parse(text);
    for (const Json& json : body.at("events")) {
      Event event = without_refusal([&] { return read_event(Input(json, "A stored event")); });
      if (!event.facts.contains("battle") &&
          !is_one_of(event.kind, {"battle_report", "battle_result", "result"}))
        continue;
      event.rolls = std::vector<Roll>();
      events->push_back(std::move(event));
    }
  }
  battle_events_.keep(milestone.hash, events, events->size() + 1);
  return events;
}

std::shared_ptr<const std::vector<Headline>> GameCache::headlines(const store::Reader& reader,
                                                                  const store::CampaignFacts& campaign,
                                                                  const Game& game,
                                                                  const store::Milestone& milestone) {
  const std::string key = milestone.hash + hash_of(campaign.pack + game.mends());
  if (auto known = headlines_.find(key)) return known;
  const auto reporter = game.pages().reporter();
  if (!reporter) return nullptr;
  Events events = recorded_events(reader, milestone.turn, milestone.entry, spectator_seat);
  std::erase_if(events, [](const Event& event) { return !event.audience.empty(); });
  auto made = std::make_shared<const std::vector<Headline>>(
      reporter->headlines(events, board(reader, campaign, milestone).get()));
  headlines_.keep(key, made, made->size() + 1);
  return made;
}

Scene Archive::present(const Caller& caller) {
  Scene scene;
  host_.store().read([&](const store::Reader& reader) {
    const Annals annals(reader, host_.cache(), caller);
    const store::Head& head = annals.campaign.head;
    const Game& game = *annals.campaign.game;
    scene = annals.scene(annals.milestones.size() - 1);
    scene.title = game.over() ? "The end" : game.turn_title(head.turn.name);
    scene.board = game.pages().board();
    if (scene.step == 0) scene.events.clear();
    for (Event& event : recorded_events(reader, head.turn.id, head.entry.value(), caller.seat))
      scene.events.push_back(std::move(event));
    if (const auto sheet = reader.sheet(head.turn.id, caller.seat); sheet && sheet->sent) {
      for (Reading& reading : receipt_of(*sheet).orders) scene.orders.push_back(std::move(reading.order));
    }
  });
  return scene;
}

Scene Archive::after(const Caller& caller, std::string_view turn) {
  Scene scene;
  host_.store().read([&](const store::Reader& reader) {
    const Annals annals(reader, host_.cache(), caller);
    const auto found = std::ranges::find(annals.milestones, turn, &store::Milestone::ends);
    if (found == annals.milestones.end()) {
      throw Refusal(
          Cause::not_found,
          fmt::format("There is no map after {}. A turn has one once it is resolved.", quoted_briefly(turn)));
    }
    scene = annals.scene(static_cast<std::size_t>(found - annals.milestones.begin()));
    scene.title = (turn.empty() ? "" : "After ") + scene.steps[scene.step].title;
    scene.board = annals.board(scene.step);
  });
  return scene;
}

std::vector<Step> Archive::steps(const Caller& caller) {
  return host_.store().read(
      [&](const store::Reader& reader) { return Annals(reader, host_.cache(), caller).steps(); });
}

std::vector<Scene> Archive::scenes(const Caller& caller) {
  std::vector<Scene> scenes;
  host_.store().read([&](const store::Reader& reader) {
    const Annals annals(reader, host_.cache(), caller);
    const store::Head& head = annals.campaign.head;
    const Game& game = *annals.campaign.game;
    const std::vector<Step> steps = annals.steps();
    const Scene common{.name = head.campaign.name,
                       .reader = caller.seat,
                       .atlas = host_.cache().rules(reader, head.campaign, game)->atlas(),
                       .reporter = game.pages().reporter()};
    for (std::size_t step = 0; step < steps.size(); ++step) {
      const store::Milestone& milestone = annals.milestones[step];
      Scene& scene = scenes.emplace_back(common);
      scene.title = (step == 0 ? "" : "After ") + steps[step].title;
      scene.board = annals.board(step);
      scene.headlines = host_.cache().headlines(reader, head.campaign, game, milestone);
      scene.steps = {steps[step]};
    }
    Scene& now = scenes.emplace_back(common);
    now.steps = {{head.turn.name, game.turn_title(head.turn.name)}};
    now.title = game.over() ? "The end" : now.steps.front().title;
    now.board = game.pages().board();
    now.events = recorded_events(reader, head.turn.id, head.entry.value(), caller.seat);
  });
  return scenes;
}

History Archive::history(const Caller& caller, std::optional<std::size_t> most_strides) {
  History history;
  host_.store().read([&](const store::Reader& reader) {
    const Annals annals(reader, host_.cache(), caller);
    const auto now = annals.campaign.game->pages().board();
    if (!now) return;
    const std::size_t last = annals.milestones.size() - 1;
    history.stride = stride_for(last, most_strides.value_or(last));
    for (std::size_t step = 0; step <= last; ++step) {
      if (step % history.stride != 0 && step + 1 < last) continue;
      history.numbers.push_back(step);
      history.steps.push_back(annals.step_at(step));
      history.boards.push_back(step == last ? now : annals.board(step));
    }
  });
  return history;
}

std::shared_ptr<const Choices> Archive::choices(const Caller& caller) {
  const Campaign campaign = open_campaign(host_, caller.campaign);
  return campaign.game->pages().choices(caller.seat);
}

}  // namespace cursus::host
