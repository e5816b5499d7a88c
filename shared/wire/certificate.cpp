#include "shared/wire/certificate.hpp"

#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "shared/wire/crypto.hpp"

namespace brawl::wire {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Clients trust the fingerprint and ignore the dates, so it need never be renewed.
constexpr const char* no_expiry = "99991231235959Z";

}  // namespace

std::string make_certificate() {
    const Owned<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const Owned<X509> owned(X509_new(), X509_free);
    const Owned<BIO> pem(BIO_new(BIO_s_mem()), BIO_free_all);
    X509* certificate = owned.get();
    const auto* name = reinterpret_cast<const unsigned char*>("Interstellar Brawl");
    const bool made =
        key && owned && pem && X509_set_version(certificate, X509_VERSION_3) &&
        ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
        X509_gmtime_adj(X509_getm_notBefore(certificate), 0) &&
        ASN1_TIME_set_string(X509_getm_notAfter(certificate), no_expiry) &&
        X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC, name, -1, -1, 0) &&
        X509_set_issuer_name(certificate, X509_get_subject_name(certificate)) &&
        X509_set_pubkey(certificate, key.get()) && X509_sign(certificate, key.get(), EVP_sha256()) &&
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) &&
        PEM_write_bio_X509(pem.get(), certificate);
    if (!made) throw std::runtime_error("OpenSSL could not make a certificate.");
    char* text = nullptr;
    const long size = BIO_get_mem_data(pem.get(), &text);
    return {text, static_cast<std::size_t>(size)};
}

std::string fingerprint_of(const X509& certificate) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned size = 0;
    X509_digest(&certificate, EVP_sha256(), digest.data(), &size);
    return to_hex({reinterpret_cast<const char*>(digest.data()), size});
}

Result<std::string> fingerprint_of(std::string_view pem) {
    const Owned<BIO> text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free_all);
    const Owned<X509> certificate(PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr), X509_free);
    if (!certificate) return std::unexpected("it holds no certificate");
    return fingerprint_of(*certificate);
}

}  // namespace brawl::wire
