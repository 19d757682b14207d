@echo off
rem For Windows. A double click installs the bot, asks for its token and keeps it running.
rem With arguments it is the durak-bot command, as in: durak-bot doctor
setlocal
cd /d "%~dp0"

if exist .venv\Scripts\pip.exe goto install
set PYTHON=py -3
%PYTHON% --version >nul 2>&1
if %errorlevel% neq 0 set PYTHON=python
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))"
if %errorlevel% neq 0 goto no_python
echo Installing. The first time, this takes a few minutes.
%PYTHON% -m venv .venv
if %errorlevel% neq 0 goto failed

:install
.venv\Scripts\python -m pip install --quiet --disable-pip-version-check --requirement requirements.txt
if %errorlevel% neq 0 goto failed
if "%~1"=="" goto start
.venv\Scripts\python -m durak_bot %*
exit /b %errorlevel%

:start
if exist .env goto run
.venv\Scripts\python -m durak_bot setup
if %errorlevel% neq 0 goto failed

:run
.venv\Scripts\python -m durak_bot run
if %errorlevel% equ 0 exit /b 0
rem Discord resets the token of a bot that connects 1,000 times in a day.
echo The bot starts again in 90 seconds. Close this window to leave it stopped.
.venv\Scripts\python -c "import time; time.sleep(90)"
goto run

:no_python
echo The bot needs Python 3.11 or later: install it from python.org, then try again.
:failed
if "%~1"=="" pause
exit /b 1
