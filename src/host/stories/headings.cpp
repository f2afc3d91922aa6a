// Telling a story from the orders around it.

#include "host/stories/headings.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"

namespace cursus::host {
namespace {

using StoryKind = StoryPart::Kind;

bool leads_to_a_story(const std::string& word) {
  return is_one_of(
      word, {"my",  "our",  "the", "a",   "here",   "heres", "is",     "are",     "'s",      "and",
             "now", "some", "ps",  "new", "battle", "for",   "edited", "revised", "updated", "corrected"});
}

bool is_filler_of_story(const std::string& word) {
  return is_one_of(word, {"of",    "for", "from", "the",     "battle",   "at",      "in",   "on",
                          "about", "my",  "our",  "against", "with",     "vs",      "v",    "game",
                          "raid",  "up",  "to",   "story",   "attached", "follows", "below"});
}

std::optional<StoryKind> kind_of_heading(const Words& words, const StoryMarks& marks) {
  const std::string& first = words.front();
  if (is_one_of(first, {"story", "writeup", "write-up"}) || starts_with(words, {"write", "up"}))
    return StoryKind::story;
  if (is_one_of(first, {"more", "add"}) && has_one_of(words, {"story"})) return StoryKind::more;
  if (is_one_of(first, {"photo", "photos", "photograph", "photographs", "picture", "pictures", "pics"}))
    return StoryKind::photographs;
  return std::ranges::count(marks.petitions, first) > 0 ? std::optional(StoryKind::petition) : std::nullopt;
}

/// Where a line's heading ends, and where its text starts.
std::pair<std::size_t, std::size_t> end_of_heading(std::string_view line) {
  std::pair found{line.size(), line.size()};
  for (const std::string_view mark : {":", " - ", " – ", " — "}) {
    if (const std::size_t at = line.find(mark); at < found.first) found = {at, at + mark.size()};
  }
  return found;
}

std::optional<StoryPart> story_opened_by(std::string_view line, const StoryMarks& marks) {
  constexpr std::size_t longest = 120;
  const auto [end, text] = end_of_heading(line);
  // An item of a list ends at the next, as the game reads it.
  if (end > longest || line.starts_with("- ") || line.starts_with("* ") || line.starts_with("•"))
    return std::nullopt;
  Words words = words_in(line.substr(0, end));
  words.erase(words.begin(), std::ranges::find_if_not(words, leads_to_a_story));
  // "Syracuse write-up"
  if (words.size() > 2 && words[words.size() - 2] == "write" && words.back() == "up") words.pop_back();
  if (words.size() > 1 && is_one_of(words.back(), {"story", "write", "writeup", "photos"}) &&
      !kind_of_heading(words, marks) && marks.names_a_battle({words.begin(), words.end() - 1})) {
    words.insert(words.begin(), words.back() == "photos" ? "photos" : "story");
    words.pop_back();
  }
  const auto kind = words.empty() ? std::nullopt : kind_of_heading(words, marks);
  if (!kind) return std::nullopt;
  words.erase(words.begin());
  std::erase_if(words, is_filler_of_story);
  const bool is_marked = end < line.size() &&
                         !has_one_of(words, {"life", "far", "short", "follow", "later", "soon", "tomorrow"});
  // A wrapped sentence can leave "story." on a line by itself.
  const bool is_bare = words.empty() && (line.front() < 'a' || !line.ends_with('.'));
  const bool is_named = !words.empty() && marks.names_a_battle(words);
  if (*kind == StoryKind::photographs ? !is_named : !(is_marked || is_bare || is_named)) return std::nullopt;
  return StoryPart{*kind, std::string(line.substr(0, end)), std::move(words),
                   std::string(line.substr(text)) + '\n'};
}

bool opens_orders(std::string_view line) {
  const std::size_t colon = line.find(':');
  Words words = words_in(line.substr(0, colon));
  const bool stands_alone = colon == std::string_view::npos || words_in(line.substr(colon)).empty();
  std::erase_if(words, [](const std::string& word) { return is_one_of(word, {"and", "now", "my", "'s"}); });
  if (words == Words{"orders"}) return colon != std::string_view::npos || !line.ends_with('.');
  if (colon == std::string_view::npos || words.size() < 2 || words.size() > 5) return false;
  return starts_with(words, {"orders", "for"}) ||
         (stands_alone && words.size() == 2 && words.back() == "orders");
}

bool ends_a_story(std::string_view line) {
  Words words = words_in(line);
  std::erase_if(words, [](const std::string& word) { return is_one_of(word, {"of", "the", "my"}); });
  return words == Words{"end", "story"} || words == Words{"end", "write", "up"};
}

bool signs_off(std::string_view line) {
  Words words = words_in(line);
  std::erase_if(
      words, [](const std::string& word) { return is_one_of(word, {"kind", "best", "many", "all", "the"}); });
  return !words.empty() && words.size() <= 3 &&
         is_one_of(words.front(), {"regards", "cheers", "thanks", "wishes"}) &&
         (words.size() == 1 || line.find(',') != std::string_view::npos);
}

/// A petition that is in quotes ends with them. Returns what follows.
std::string cut_at_closing_quote(std::string& text) {
  const std::size_t start = std::min(text.find_first_not_of(" \n"), text.size());
  for (const auto& [open, close] : {std::pair<std::string_view, std::string_view>{"\"", "\""}, {"“", "”"}}) {
    if (text.compare(start, open.size(), open) != 0) continue;
    const std::size_t end = text.find(close, start + open.size());
    if (end == std::string::npos || text.find_first_not_of(" .", end + close.size()) != text.find('\n', end))
      continue;
    std::string rest = text.substr(text.find('\n', end));
    text = text.substr(start + open.size(), end - start - open.size());
    return rest;
  }
  return "";
}

std::vector<std::string> lines_of_story(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_in(text)) lines.emplace_back(trimmed(line));
  return lines;
}

/// `written` is the petition with its heading, as typed.
void add_petition(PetitionsRead& read, StoryPart petition, const std::string& written,
                  const std::function<bool(const std::string&)>& may_be_orders) {
  std::string tale;
  for (const std::string& line : lines_of_story(petition.text)) {
    if (!line.empty() || !tale.empty()) tale.append(line) += '\n';
  }
  tale.erase(tale.find_last_not_of('\n') + 1);
  const std::size_t gap = tale.find("\n\n");
  if (gap == std::string::npos || tale.starts_with("«") || !cut_at_closing_quote(petition.text).empty()) {
    read.text += written;
    return;
  }
  if (std::string later = tale.substr(tale.find_first_not_of('\n', gap)); may_be_orders(later)) {
    read.doubted.push_back(std::move(later));
    tale.resize(gap);
  }
  if (petition.heading.ends_with('.')) petition.heading.pop_back();
  std::string open = "««";
  std::string close = "»»";
  for (; tale.find(close) != std::string::npos; close += "»") open += "«";
  read.text += fmt::format("{}: {} {} {}\n", petition.heading, open, tale, close);
}

}  // namespace

bool has_several_parts(std::string_view text) {
  return text.find(':') != std::string_view::npos ||
         std::ranges::count(lines_of_story(text), std::string()) > 0;
}

PetitionsRead with_petitions_whole(const std::string& text, const std::vector<std::string>& petition_words,
                                   const std::function<bool(const std::string&)>& may_be_orders) {
  const StoryMarks marks{.petitions = petition_words,
                         .names_a_battle = [](const Words& words) { return words.size() <= 2; }};
  PetitionsRead read;
  std::optional<StoryPart> petition;
  std::string written;
  for (const std::string_view typed : lines_in(text)) {
    std::string line(typed);
    if (line.ends_with('\r')) line.pop_back();
    std::optional<StoryPart> next = line.empty() ? std::nullopt : story_opened_by(line, marks);
    if (next && next->kind != StoryKind::petition) next.reset();
    if (petition && (next || ends_a_story(line) || opens_orders(line))) {
      add_petition(read, *std::exchange(petition, std::nullopt), written, may_be_orders);
      read.text += '\n';
      if (ends_a_story(line)) continue;
    }
    line += '\n';
    if (next) {
      petition = std::move(next);
      written = line;
    } else if (petition) {
      petition->text += line;
      written += line;
    } else {
      read.text += line;
    }
  }
  if (petition) add_petition(read, *petition, written, may_be_orders);
  if (written.empty()) read.text = text;
  return read;
}

StoryParts stories_in(std::string_view text, const StoryMarks& marks) {
  StoryParts parts;
  bool in_story = false;
  bool in_letter = false;
  for (const std::string_view line : lines_in(text)) {
    in_letter = in_letter ? words_in(line) != Words{"end", "of", "letter"} : marks.opens_a_letter(line);
    if (auto story = in_letter || line.empty() ? std::nullopt : story_opened_by(line, marks)) {
      in_story = in_story || story->kind != StoryKind::photographs;
      if (story->kind == StoryKind::photographs && in_story) continue;
      parts.stories.push_back(std::move(*story));
      parts.rest += '\n';
    } else if (in_story && ends_a_story(line)) {
      in_story = false;
    } else {
      in_story = in_story && !in_letter && !opens_orders(line);
      (in_story ? parts.stories.back().text : parts.rest).append(line) += '\n';
    }
  }
  for (StoryPart& story : parts.stories) {
    if (story.kind == StoryKind::petition) parts.rest += cut_at_closing_quote(story.text);
  }
  return parts;
}

bool has_story(std::string_view text) {
  const StoryMarks marks{.names_a_battle = [](const Words&) { return false; },
                         .opens_a_letter = [](std::string_view) { return false; }};
  return !stories_in(text, marks).stories.empty();
}

std::string as_paragraphs(std::string_view mailed) {
  constexpr std::size_t least_wrapped = 55;
  constexpr std::size_t most_wrapped = 82;
  constexpr std::ptrdiff_t longest_signature = 8;
  std::vector<std::string> lines = lines_of_story(mailed);
  lines.erase(
      std::find_if(lines.end() - std::min(std::ssize(lines), longest_signature), lines.end(), signs_off),
      lines.end());
  std::string text;
  bool runs_on = false;
  for (const std::string& line : lines) {
    const bool goes_on = runs_on || (!line.empty() && line.front() >= 'a' && line.front() <= 'z');
    if (!line.empty())
      text.append(text.empty() ? "" : goes_on && text.back() != '\n' ? " " : "\n").append(line);
    if (line.empty() && !text.empty() && text.back() != '\n') text += '\n';
    runs_on = line.size() >= least_wrapped && line.size() <= most_wrapped;
  }
  text.erase(text.find_last_not_of('\n') + 1);
  return text;
}

}  // namespace cursus::host
