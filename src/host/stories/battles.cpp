// Finding a campaign's battles in its events.

#include "host/stories/battles.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "cursus/core/board.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/tabletop.hpp"
#include "cursus/core/wording.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/inbox/parties.hpp"
#include "host/inbox/words.hpp"
#include "host/stories/petitions.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host {
namespace {

class BattleFinder {
 public:
  BattleFinder(const store::Reader& reader, GameCache& cache, const Campaign& campaign)
      : parties_(reader, cache, campaign),
        atlas_(cache.rules(reader, campaign.head.campaign, *campaign.game)->atlas()),
        table_(campaign.game->pages().tabletop()) {}

  void read(const std::string& turn, const Events& events) {
    int unnamed = 0;
    for (const Event& event : events) {
      if (!event.seen_by(spectator_seat)) continue;
      std::string id = fact_in(event, "battle");
      if (event.kind == "battle_report") add_report(event);
      // A game that only keeps the score gives its battles no id.
      if (id.empty() && !table_ && is_one_of(event.kind, {"battle_result", "result"}))
        id = fmt::format("{}-{}", turn, ++unnamed);
      if (!id.empty()) note(battle_with(id), turn, event);
    }
  }

  /// Those of a starting position, which no event opened.
  void add_open(const std::string& turn) {
    if (!table_) return;
    const Json page = table_->battles(spectator_seat);
    for (const Json& open : page.at("battles")) {
      ToldBattle& battle = battle_with(open.at("id").get<std::string>());
      battle.turn = turn;
      battle.on_table = true;
      add_sides(battle, open.at("seats").get<std::vector<Seat>>());
      if (const std::string at = open.at("at"); !at.empty()) fields_[battle.id] = at;
    }
  }

  std::vector<ToldBattle> finish() {
    for (ToldBattle& battle : battles_) name(battle);
    return std::move(battles_);
  }

 private:
  ToldBattle& battle_with(const std::string& id) {
    const auto [place, is_new] = places_.try_emplace(id, battles_.size());
    if (is_new) battles_.push_back({.id = id, .on_table = !table_});
    return battles_[place->second];
  }

  static void add_sides(ToldBattle& battle, const std::vector<Seat>& seats) {
    for (const Seat& seat : seats) {
      if (std::ranges::count(battle.sides, seat) == 0) battle.sides.push_back(seat);
    }
  }

  void note(ToldBattle& battle, const std::string& turn, const Event& event) {
    const bool decides = is_one_of(event.kind, {"battle_result", "raid_result", "result"});
    if (!decides && !is_one_of(event.kind, {"battle", "raid", "battle_off", "raid_off"})) return;
    add_sides(battle, event.about);
    battle.turn = turn;
    if (const std::string at = fact_in(event, "at"); !at.empty()) fields_[battle.id] = at;
    if (is_one_of(event.kind, {"battle", "raid"})) return;
    battle.open = false;
    battle.fought = decides;
    // Dice and concessions have their losses counted for them.
    battle.on_table = decides && !event.facts.contains("lost");
    battle.outcome = event.text;
    battle.winner = fact_in(event, "winner");
  }

  /// A victor's petition, which stands as its story until it writes another.
  void add_report(const Event& event) {
    const auto won = std::find_if(battles_.rbegin(), battles_.rend(), [&](const ToldBattle& battle) {
      return battle.on_table && event.about == std::vector{battle.winner} && battle.stories.empty() &&
             fields_[battle.id] == fact_in(event, "at");
    });
    if (std::string words = petition_in(event); won != battles_.rend() && !words.empty())
      won->stories.push_back({.seat = won->winner, .text = std::move(words)});
  }

  void name(ToldBattle& battle) {
    const std::string& at = fields_[battle.id];
    std::vector<Seat> sides = battle.sides;
    std::ranges::sort(sides);
    battle.key = hash_of(fmt::format("{}/{}", battle.id, at.empty() ? listed(sides) : at)).substr(0, 16);
    for (store::Story& story : battle.stories) story.battle = battle.key;
    battle.title =
        fmt::format("The {} between {}", table_ ? "raid" : "battle", listed(parties_.names_of(battle.sides)));
    if (battle.sides.size() == 1) battle.title = "A battle of " + parties_.name_of(battle.sides.front());
    if (!atlas_) return;
    const auto place = std::ranges::find(atlas_->places, at, &Atlas::Place::id);
    if (place == atlas_->places.end()) return;
    battle.place = place->name;
    battle.title = (place->sea ? "The battle of the " : "The battle of ") + place->name;
  }

  Parties parties_;
  std::shared_ptr<const Atlas> atlas_;
  std::shared_ptr<const Tabletop> table_;
  std::vector<ToldBattle> battles_;
  std::map<std::string, std::size_t> places_;
  std::map<std::string, std::string> fields_;  ///< each battle's place
};

void add_story(ToldBattle& battle, store::Story story) {
  const auto petition = std::ranges::find(battle.stories, story.seat, &store::Story::seat);
  if (petition == battle.stories.end()) return battle.stories.push_back(std::move(story));
  if (story.revision == 0) story.text = std::move(petition->text);
  *petition = std::move(story);
}

}  // namespace

bool ToldBattle::may_be_told_by(std::string_view seat) const {
  return seat == coordinator_seat || std::ranges::count(sides, seat) > 0;
}

store::Story ToldBattle::story_by(std::string_view seat) const {
  const auto story = std::ranges::find(stories, seat, &store::Story::seat);
  return story == stories.end() ? store::Story{.battle = key, .seat = Seat(seat)} : *story;
}

std::vector<ToldBattle> told_battles(const store::Reader& reader, GameCache& cache,
                                     const Campaign& campaign) {
  const store::Head& head = campaign.head;
  BattleFinder finder(reader, cache, campaign);
  for (const store::Milestone& turn : reader.milestones(head.entry.value())) {
    if (!turn.ends.empty() && turn.turn != head.turn.id)
      finder.read(turn.ends, *cache.battle_events(reader, turn));
  }
  finder.read(head.turn.name, recorded_events(reader, head.turn.id, head.entry.value(), spectator_seat));
  finder.add_open(head.turn.name);
  std::vector<ToldBattle> battles = finder.finish();
  std::erase_if(battles, [](const ToldBattle& battle) { return battle.sides.empty(); });

  std::map<std::string, ToldBattle*> by_key;
  for (ToldBattle& battle : battles) by_key[battle.key] = &battle;
  for (store::Story& story : store::stories_of(reader, head.campaign.id)) {
    const auto battle = by_key.find(story.battle);
    if (battle != by_key.end() && battle->second->may_be_told_by(story.seat))
      add_story(*battle->second, std::move(story));
  }
  return battles;
}

}  // namespace cursus::host
