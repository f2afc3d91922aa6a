#include "chat/http.hpp"

#include <algorithm>
#include <memory>

#include <curl/curl.h>

#include "cursus/core/refusal.hpp"

namespace cursus::chat {
namespace {

constexpr long patience_seconds = 20;
constexpr std::size_t most_reply_bytes = 4096;
/// A post that is on its way may finish, or else it would be sent again.
constexpr std::chrono::seconds grace_after_stop{1};

struct Transfer {
  const std::stop_token& stop;
  std::chrono::steady_clock::time_point last_wanted = std::chrono::steady_clock::now();
  std::string body;

  static std::size_t keep(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
    std::string& kept = static_cast<Transfer*>(self)->body;
    const std::size_t taken = std::min(size, most_reply_bytes - kept.size());
    kept.append(bytes, taken);
    return taken;
  }

  bool should_give_up() {
    const auto now = std::chrono::steady_clock::now();
    if (!stop.stop_requested()) last_wanted = now;
    return now - last_wanted > grace_after_stop;
  }
};

}  // namespace

Reply send(const Post& post, const std::stop_token& stop) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
  ensure(started == CURLE_OK && handle != nullptr, "libcurl starts");
  const auto set = [&](CURLoption option, auto value) {
    ensure(curl_easy_setopt(handle.get(), option, value) == CURLE_OK, "libcurl takes its options");
  };

  set(CURLOPT_URL, post.address.url().c_str());
  set(CURLOPT_FOLLOWLOCATION, 0L);
  set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
  const char* const roots = std::getenv("SSL_CERT_FILE");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  if (roots != nullptr && *roots != '\0') set(CURLOPT_CAINFO, roots);
  if (post.address.is_on_this_machine()) set(CURLOPT_NOPROXY, "*");
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_QUICK_EXIT, 1L);
  set(CURLOPT_TIMEOUT, patience_seconds);
  set(CURLOPT_USERAGENT, "Cursus/" CURSUS_VERSION);

  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(curl_slist_append(nullptr, "Expect:"),
                                                             curl_slist_free_all);
  for (const std::string& header : post.headers)
    headers.reset(curl_slist_append(headers.release(), header.c_str()));
  set(CURLOPT_HTTPHEADER, headers.get());

  const std::unique_ptr<curl_mime, void (*)(curl_mime*)> form(curl_mime_init(handle.get()), curl_mime_free);
  for (const Post::Part& part : post.parts) {
    curl_mimepart* field = curl_mime_addpart(form.get());
    curl_mime_name(field, part.name.c_str());
    curl_mime_type(field, part.type.c_str());
    if (!part.file_name.empty()) curl_mime_filename(field, part.file_name.c_str());
    curl_mime_data(field, part.bytes.data(), part.bytes.size());
  }
  if (post.parts.empty()) {
    set(CURLOPT_POSTFIELDS, post.body.c_str());
  } else {
    set(CURLOPT_MIMEPOST, form.get());
  }

  Transfer transfer{.stop = stop};
  set(CURLOPT_WRITEDATA, &transfer);
  set(CURLOPT_WRITEFUNCTION, &Transfer::keep);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFODATA, &transfer);
  set(
      CURLOPT_XFERINFOFUNCTION, +[](void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return static_cast<Transfer*>(self)->should_give_up() ? 1 : 0;
      });

  // A status counts even if the rest of the answer was cut off.
  const CURLcode code = curl_easy_perform(handle.get());
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(handle.get(), CURLINFO_RETRY_AFTER, &retry_after);
  // libcurl's fuller message may repeat the address.
  if (status < 200) return {.body = curl_easy_strerror(code)};
  return {.status = static_cast<int>(status),
          .body = std::move(transfer.body),
          .retry_after = std::chrono::seconds(retry_after)};
}

}  // namespace cursus::chat
