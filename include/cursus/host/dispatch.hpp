#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/archive.hpp"
#include "cursus/store/outbox.hpp"

namespace cursus::host {

/// The mail that is being answered.
struct Thread {
  std::string message_id;
  std::string subject;
  std::optional<int> partner;  ///< who wrote it, of those in the seat, if that is known
};

/// A short mail in our own words.
struct Note {
  std::string subject;  ///< the campaign and the turn are put before it
  std::vector<std::string> paragraphs;
  std::string quoted;  ///< someone's own text, such as a letter
  /// A page of the site to link to, such as "confirm/CODE", and the words that lead to it.
  std::string page;
  std::string page_words;
  bool with_link = false;       ///< carries a new personal link
  bool with_status = false;     ///< ends with the seat's sheet, its forces and what is due
  bool with_story = false;      ///< tells the story so far, for a newcomer
  bool with_examples = false;   ///< shows orders that the seat could give now
  bool this_turn_only = false;  ///< dropped if the turn has ended before it is sent
  bool is_reminder = false;     ///< dropped too if the seat has written by then
  bool is_public = false;       ///< everyone gets the same, so it carries no private address
  std::optional<Thread> answers;
  std::optional<int> partner;  ///< only this person gets it, and not everyone in the seat
  std::vector<Seat> parties;   ///< those whom a reply to all goes to
};

/// The kinds of notice.
namespace notice_kind {
inline constexpr std::string_view invitation = "invitation";
inline constexpr std::string_view receipt = "receipt";
inline constexpr std::string_view note = "note";
inline constexpr std::string_view farewell = "farewell";  ///< a note to someone who has left the seat
inline constexpr std::string_view results = "results";
inline constexpr std::string_view battle = "battle";
inline constexpr std::string_view news = "news";
inline constexpr std::string_view power = "power";
inline constexpr std::string_view bundle = "bundle";
}  // namespace notice_kind

/// All that one mail is written from: the campaign as it stood at the notice's entry, as its seat may see it.
struct Dispatch {
  /// A turn that has ended, and what the reader may know of it.
  struct Chapter {
    std::string title;
    Events events;
  };

  store::Notice notice;
  std::string mailbox;
  std::string to;
  std::string player;    ///< their name, if it was given
  std::string reply_to;  ///< the seat's private address; empty if the mail has only public news
  std::string site;      ///< ends in a slash
  std::string token;     ///< of the personal link that it carries, if any

  std::shared_ptr<const Game> game;
  Situation situation;
  std::string deadline;  ///< in the club's words; empty for none
  bool written = false;  ///< whether the seat has sent its sheet for the turn
  Commitments dice;
  Scene scene;  ///< its events are this mail's news

  std::string answers;                   ///< the Message-ID of the mail that it answers, if any
  std::string asked_by;                  ///< who wrote that mail, if it was another in the seat
  int combined = 1;                      ///< how many mails it answers
  std::optional<Acknowledgement> sheet;  ///< a receipt's, or the one that stands
  Note note;
  bool asks = false;            ///< whether its news comes with a new question
  std::string battle;           ///< the id of the one whose sheet it is
  std::string resolved;         ///< the title of the turn whose results it has
  std::string report;           ///< that turn's name, if it has a report
  std::string revealed;         ///< that turn's secret
  std::vector<Chapter> story;   ///< oldest first
  std::vector<Dispatch> parts;  ///< the mails that a bundle stands for, oldest first
};

}  // namespace cursus::host
