#include "host/stories/authorship.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "host/access/players.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/inbox/words.hpp"

namespace cursus::host {
namespace {

constexpr std::string_view story_blanks = " \t\r\n";

struct ToldSentence {
  std::string_view text;
  std::string_view gap;  ///< the blanks after it
  std::string hash;
};

std::string short_hash(std::string_view text) { return hash_of(text).substr(0, 20); }

std::vector<ToldSentence> sentences_told(std::string_view story) {
  std::vector<ToldSentence> sentences;
  std::size_t start = story.find_first_not_of(story_blanks);
  for (std::size_t next = start; next < story.size();) {
    const std::size_t end = std::min(story.find_first_of(story_blanks, next), story.size());
    next = std::min(story.find_first_not_of(story_blanks, end), story.size());
    const std::string_view text = story.substr(start, end - start);
    const std::string_view gap = story.substr(end, next - end);
    const std::size_t stop = text.find_last_of(".!?");
    const bool ends =
        stop != std::string_view::npos && stop + 2 >= text.size();  // a quotation mark may follow
    if (!ends && next < story.size() && gap.find('\n') == std::string_view::npos) continue;
    sentences.push_back({text, gap, short_hash(text)});
    start = next;
  }
  return sentences;
}

Words sorted_words(std::string_view sentence) {
  Words words = words_in(sentence);
  std::ranges::sort(words);
  return words;
}

/// Whether over half of the shorter one's words are in the other.
bool is_touched_up(const Words& before, const Words& after) {
  Words shared;
  std::ranges::set_intersection(before, after, std::back_inserter(shared));
  return 2 * shared.size() > std::min(before.size(), after.size());
}

}  // namespace

store::Work story_work(const std::string& campaign, const store::Story& story) {
  return {campaign, story.seat, story.battle};
}

store::Work petition_work(const std::string& campaign, const Seat& seat, std::string_view words) {
  return {campaign, seat, "petition/" + short_hash(words)};
}

store::Authors authors_after(const store::Authors& known, std::string_view before, std::string_view after,
                             std::optional<store::Author> writer) {
  constexpr std::size_t most_compared = 100;
  const std::vector<ToldSentence> sentences = sentences_told(after);
  std::set<std::string> present;
  for (const ToldSentence& sentence : sentences) present.insert(sentence.hash);
  std::vector<std::pair<Words, store::Author>> changed;
  for (const ToldSentence& sentence : sentences_told(before)) {
    const auto author = known.find(sentence.hash);
    if (author != known.end() && !present.contains(sentence.hash) && changed.size() < most_compared)
      changed.emplace_back(sorted_words(sentence.text), author->second);
  }
  store::Authors authors;
  for (const ToldSentence& sentence : sentences) {
    if (const auto author = known.find(sentence.hash); author != known.end()) {
      authors.insert(*author);
      continue;
    }
    const Words words = sorted_words(sentence.text);
    const auto earlier =
        std::ranges::find_if(changed, [&](const auto& one) { return is_touched_up(one.first, words); });
    if (earlier != changed.end()) {
      authors[sentence.hash] = earlier->second;
      changed.erase(earlier);
    } else if (writer) {
      authors[sentence.hash] = *writer;
    }
  }
  return authors;
}

store::Author author_at(const store::Reader& reader, const Caller& person) {
  return {player_at(reader, {person.campaign, person.seat}).value_or(store::Player{}).generation,
          person.partner};
}

void drop_orphaned_sentences(store::Writer& writer, const std::string& campaign, const Seat& seat) {
  for (store::Story& story : store::stories_of(writer, campaign)) {
    if (story.seat != seat) continue;
    const store::Authors authors = store::authors_of(writer, story_work(campaign, story));
    const std::vector<ToldSentence> sentences = sentences_told(story.text);
    const auto stays = [&](const ToldSentence& sentence) { return authors.contains(sentence.hash); };
    if (std::ranges::all_of(sentences, stays)) continue;
    std::string text;
    std::string_view gap;
    for (const ToldSentence& sentence : sentences) {
      if (stays(sentence)) text.append(text.empty() ? "" : gap).append(sentence.text);
      if (stays(sentence) || sentence.gap.find('\n') != std::string_view::npos) gap = sentence.gap;
    }
    story.text = std::move(text);
    ++story.revision;
    store::put_story(writer, campaign, story);
  }
}

void keep_authors(store::Writer& writer, const std::string& campaign,
                  const std::vector<store::Story>& before) {
  const std::vector<store::Story> after = store::stories_of(writer, campaign);
  for (std::size_t index = 0; index < after.size(); ++index) {
    const std::string& was = before.at(index).text;
    if (was == after[index].text) continue;
    const store::Work work = story_work(campaign, after[index]);
    const store::Authors known = store::authors_of(writer, work);
    // A sentence that was little but a name goes to the author of the rest.
    const auto anyone = known.empty() ? std::nullopt : std::optional(known.begin()->second);
    store::set_authors(writer, work, authors_after(known, was, after[index].text, anyone));
  }
}

}  // namespace cursus::host
