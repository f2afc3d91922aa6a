#include "cursus/host/brief.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/board.hpp"
#include "cursus/core/wording.hpp"
#include "host/powers/power_use.hpp"

namespace cursus::host {
namespace {

std::string scores_of(const Board& board, const Board::Faction& faction) {
  std::vector<std::string> scores;
  for (std::size_t i = 0; i < board.measures.size() && i < faction.scores.size(); ++i)
    scores.push_back(fmt::format("{} {}", board.measures[i], faction.scores[i]));
  return listed(scores);
}

std::vector<std::string> position_in_words(const Board& board, const Atlas* atlas, const Seat& seat) {
  const auto place_name = [&](const std::string& id) {
    if (atlas == nullptr) return id;
    const auto place = std::ranges::find(atlas->places, id, &Atlas::Place::id);
    return place == atlas->places.end() ? id : place->name;
  };
  const auto own = std::ranges::find(board.factions, seat, &Board::Faction::seat);
  if (own == board.factions.end()) return {board.goal};
  const auto leader = std::ranges::max_element(board.factions, {}, &Board::Faction::scores);
  std::vector<std::string> lines{board.goal, fmt::format("{}: {}.", own->name, scores_of(board, *own))};
  if (leader->scores != own->scores)
    lines.push_back(fmt::format("{} is in the lead: {}.", leader->name, scores_of(board, *leader)));
  if (!own->remark.empty()) lines.push_back(own->remark + '.');
  std::vector<std::string> lands;
  for (const auto& [place, holding] : board.holdings) {
    if (holding.owner == seat) lands.push_back(place_name(place));
  }
  if (!lands.empty()) lines.push_back(fmt::format("You hold {}.", listed(lands)));
  for (const Board::Piece& piece : board.pieces) {
    if (piece.faction == seat)
      lines.push_back(fmt::format("{}: {} {}, {}.", piece.name, piece.strength, board.strength_unit,
                                  place_name(piece.at)));
  }
  for (const Board::Battle& battle : board.battles)
    lines.push_back(fmt::format("{}: {}.", place_name(battle.at), battle.words));
  std::erase(lines, "");
  return lines;
}

std::vector<Brief::Chapter> story_of(const store::Reader& reader, const Campaign& campaign,
                                     const Seat& seat) {
  std::vector<store::Milestone> ends = reader.milestones(campaign.head.entry.value());
  std::erase_if(ends, [](const store::Milestone& end) { return end.ends.empty(); });
  ends.push_back(
      {.entry = campaign.head.entry.value(), .turn = campaign.head.turn.id, .ends = campaign.head.turn.name});
  std::vector<Brief::Chapter> story;
  for (const store::Milestone& end : ends) {
    Brief::Chapter chapter{.turn = end.ends, .title = campaign.game->turn_title(end.ends)};
    for (const Event& event : recorded_events(reader, end.turn, end.entry, seat)) {
      if (std::ranges::count(event.about, seat) > 0)
        chapter.events.push_back(event.text.substr(0, event.text.find('\n')));
    }
    if (!chapter.events.empty()) story.push_back(std::move(chapter));
  }
  return story;
}

}  // namespace

Brief brief_for(Host& host, const Caller& caller) {
  require(caller, Access::seat);
  Brief brief;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    if (const auto board = campaign.game->pages().board())
      brief.position = position_in_words(
          *board, host.cache().rules(reader, campaign.head.campaign, *campaign.game)->atlas().get(),
          caller.seat);
    brief.story = story_of(reader, campaign, caller.seat);
    if (campaign.game->over()) return;
    const Sheet sheet = sheet_of(reader, campaign, caller.seat);
    brief.due = campaign.game->prompts();
    std::erase_if(brief.due, [&](const Prompt& prompt) {
      return prompt.seat != caller.seat || (prompt.wants_sheet && sheet.sent && !sheet.silent);
    });
    brief.deadline = reader.deadline(campaign.head.turn.id);
    for (const Reading& order : sheet.held) brief.held.push_back({order.sentence});
  });
  return brief;
}

}  // namespace cursus::host
