import pytest

from phone import Phone, chromium, serving


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with serving() as url:
        yield url


@pytest.fixture
def phone_at(browser):
    """Makes phones with empty storage. A script error or a pop-up on any of them fails the test."""
    phones = []

    def make(url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(phone_at, server):
    return phone_at(server)
