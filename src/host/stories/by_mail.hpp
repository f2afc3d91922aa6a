#pragma once

#include "cursus/host/dispatch.hpp"
#include "cursus/host/inbox.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// What a mail tells of one battle.
struct MailedStory {
  enum class Way { replaces, adds, unless_told };
  std::string battle;   ///< its id
  std::string refusal;  ///< why it is not taken
  std::string text;
  Way way = Way::replaces;
  bool reads_as_orders = false;
};

struct MailedStories {
  std::vector<MailedStory> stories;  ///< the mail's photographs go with the first
  std::string rest;                  ///< the text that is left for the game to read
};

/// `opens_a_letter` is asked of each line.
MailedStories take_out_stories(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                               const Seat& seat, const Incoming& mail, const std::string& text,
                               const std::function<bool(std::string_view)>& opens_a_letter);

/// Keeps what it can, and gives the answer. `is_taken` is false if nothing was kept.
struct StoryAnswer {
  Note note;
  bool is_taken = false;
};
StoryAnswer keep_story(store::Writer& writer, GameCache& cache, const Campaign& campaign,
                       const Caller& author, const MailedStory& story,
                       const std::vector<SentPhotograph>& photographs, Time now);

/// What to say of a mail's photographs if it has no story. Empty if it has none.
std::string remark_on_photographs(const Incoming& mail);

}  // namespace cursus::host
