from conformance.coaching import *
from conformance.fixtures import *
from conformance.rules import *
from conformance.secrecy import *
from conformance.table import *
