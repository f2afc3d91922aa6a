#pragma once

#include <functional>
#include <string>
#include <vector>

#include "host/inbox/words.hpp"

namespace cursus::host {

/// "Story of Syracuse:", and what stands under it.
struct StoryPart {
  enum class Kind { story, more, petition, photographs };
  Kind kind = Kind::story;
  std::string heading;  ///< as typed, less its colon
  Words battle;         ///< the words that name it; none if the heading does not
  std::string text;
};

struct StoryParts {
  std::vector<StoryPart> stories;
  std::string rest;
};

struct StoryMarks {
  std::vector<std::string> petitions;  ///< as Tabletop::petition_words gives them
  /// Whether a heading with no colon names a battle.
  std::function<bool(const Words&)> names_a_battle;
  std::function<bool(std::string_view line)> opens_a_letter;
};

/// A story runs to the end of the text, or to "End of story", "Orders:", a letter or another story.
StoryParts stories_in(std::string_view text, const StoryMarks& marks);

/// Whether it has a blank line or a colon. Most sheets have neither, and so no petition to look into.
bool has_several_parts(std::string_view text);

/// A text for a sheet, in which no petition's later paragraph can be read as an order.
struct PetitionsRead {
  std::string text;
  std::vector<std::string> doubted;  ///< what was taken out of it, as it may be a tale or orders
};

/// A petition runs as far as in a mail. Its later paragraphs become part of it, unless `may_be_orders`.
PetitionsRead with_petitions_whole(const std::string& text, const std::vector<std::string>& petition_words,
                                   const std::function<bool(const std::string&)>& may_be_orders);

/// For a text that can only be orders.
bool has_story(std::string_view text);

/// Less its sign-off, with the lines joined that a mail program wrapped.
std::string as_paragraphs(std::string_view mailed);

}  // namespace cursus::host
